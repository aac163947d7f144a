// A game plays without React and Next.js, so its page fetches them later: see browser/play/framework.ts.
import { createHash } from "node:crypto";
import { append, replace } from "./edits.js";
import { codeOf, scriptsOf } from "./page.js";
import { PROTECTED_SCRIPT } from "./protect-scripts.js";

/** @typedef {{ name: string, code: string }} PayloadFile Its name is relative to the site. */

/**
 * Takes Next.js's scripts out of a game's page, and lists them in a template. The inline payload becomes a file.
 * @param {import("./page.js").Page} page
 * @param {string} locale
 * @param {string} basePath
 * @returns {{ edits: import("./edits.js").Edit[], payload: PayloadFile }}
 */
export function holdFrameworkBack(page, locale, basePath) {
  const code = scriptsOf(page, "payload").map(codeOf).join(";\n");
  const hash = createHash("sha256").update(code).digest("hex").slice(0, 12);
  const name = `_next/static/pages/${locale}/${hash}.js`;
  const addresses = [`${basePath}/${name}`, ...scriptsOf(page, "file").map(({ attribs }) => attribs.src)];
  const list = addresses.map((address) => `${PROTECTED_SCRIPT} src="${address}"></script>`).join("");
  const removed = [...scriptsOf(page, "file", "polyfills", "payload"), ...page.scriptPreloads];
  return {
    edits: [
      ...removed.map((element) => replace(element, "")),
      append(page.body, `<template id="framework">${list}</template>`),
    ],
    payload: { name, code },
  };
}
