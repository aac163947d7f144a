// A page's content security policy. It holds the hashes of the inline scripts, which exist only after the export.
import { createHash } from "node:crypto";
import { append, rangeOf } from "./edits.js";
import { codeOf, unexpected } from "./page.js";

/**
 * @param {import("./page.js").Page} page
 * @param {import("./page.js").Element[]} inlineScripts Those that stay in the page.
 * @param {string[]} addedCode That of the scripts which the build adds.
 * @returns {import("./edits.js").Edit}
 */
export function addPolicy({ elements, head }, inlineScripts, addedCode = []) {
  const early = inlineScripts.find((script) => rangeOf(script).start < rangeOf(head).end);
  if (early) throw unexpected("an inline script before the policy", early);
  for (const element of elements) {
    if (Object.keys(element.attribs).some((name) => name.startsWith("on")))
      throw unexpected("an event attribute, which the policy would block", element);
    if (element.attribs["http-equiv"]?.toLowerCase() === "content-security-policy")
      throw unexpected("a second policy", element);
  }
  const hashes = [...inlineScripts.map(codeOf), ...addedCode].map(
    (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  // Styles are inline, for a first paint from one response, and React sets style attributes.
  const policy = `default-src 'self'; script-src 'self' ${[...new Set(hashes)].join(" ")}; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'`;
  // Last in the head: Chromium stops looking ahead for files to fetch when it meets a policy.
  return append(head, `<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}
