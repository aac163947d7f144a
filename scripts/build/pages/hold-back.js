// A game plays without React and Next.js, so its page fetches them later: see browser/play/framework.ts.
import { append, replace } from "./edits.js";
import { hashedFile } from "./hashed-file.js";
import { codeOf, scriptsOf } from "./page.js";
import { PROTECTED_SCRIPT } from "./protect-scripts.js";

/**
 * Takes Next.js's scripts out of a game's page, and lists them in a template. The inline payload becomes a file.
 * @param {import("./page.js").Page} page
 * @param {string} locale
 * @param {string} basePath
 * @returns {{ edits: import("./edits.js").Edit[], payload: import("./hashed-file.js").HashedFile }}
 */
export function holdFrameworkBack(page, locale, basePath) {
  const payload = hashedFile(`pages/${locale}`, scriptsOf(page, "payload").map(codeOf).join(";\n"), "js");
  const addresses = [
    `${basePath}/${payload.name}`,
    ...scriptsOf(page, "file").map(({ attribs }) => attribs.src),
  ];
  const list = addresses.map((address) => `${PROTECTED_SCRIPT} src="${address}"></script>`).join("");
  const removed = [...scriptsOf(page, "file", "polyfills", "payload"), ...page.scriptPreloads];
  return {
    edits: [
      ...removed.map((element) => replace(element, "")),
      append(page.body, `<template id="framework">${list}</template>`),
    ],
    payload,
  };
}
