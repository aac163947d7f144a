// Gives each page a content security policy. It holds the hashes of the page's inline scripts, which exist
// only after the export.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { listFiles } from "./files.js";

const INLINE_SCRIPT = /<script(?![^>]*\s(?:src=|type="application\/json"))[^>]*>(.*?)<\/script>/gs;

/**
 * @param {string} html
 * @returns {string}
 */
function withPolicy(html) {
  const head = html.slice(0, Math.max(0, html.indexOf("</head>")));
  if (!head || head.match(INLINE_SCRIPT))
    throw new Error("A page's policy must come before its inline scripts.");
  const hashes = Array.from(
    html.matchAll(INLINE_SCRIPT),
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  // Styles are inline, for a first paint from one response, and React sets style attributes.
  const policy = `default-src 'self'; script-src 'self' ${[...new Set(hashes)].join(" ")}; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'`;
  // Last in the head: Chromium stops looking ahead for files to fetch when it meets a policy.
  return `${head}<meta http-equiv="Content-Security-Policy" content="${policy}"/>${html.slice(head.length)}`;
}

/**
 * @param {string} site
 * @returns {void}
 */
export function addPolicies(site) {
  for (const file of listFiles(site))
    if (file.endsWith(".html")) writeFileSync(file, withPolicy(readFileSync(file, "utf8")));
}
