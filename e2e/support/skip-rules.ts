import type { BrowserContext } from "@playwright/test";

/** Runs in a page, before its scripts. */
export function markRulesSeen() {
  const seen = JSON.stringify({ version: 1, rulesSeen: ["mastermind", "colors", "wordguess", "herd"] });
  if (location.protocol === "http:" && !localStorage.getItem("wordherd:preferences"))
    localStorage.setItem("wordherd:preferences", seen);
}

export function skipRules(context: BrowserContext) {
  return context.addInitScript(markRulesSeen);
}
