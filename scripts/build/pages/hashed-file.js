import { createHash } from "node:crypto";

/** @typedef {{ name: string, content: string }} HashedFile Its name is relative to the site. */

/**
 * @param {string} folder Below `_next/static/`, which hosts serve as never changing.
 * @param {string} content
 * @param {string} extension
 * @returns {HashedFile}
 */
export function hashedFile(folder, content, extension) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  return { name: `_next/static/${folder}/${hash}.${extension}`, content };
}
