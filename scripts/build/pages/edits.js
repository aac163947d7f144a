// Changes to a page's text, by position. All else stays byte for byte, as React's hydration and the hashes need.

/** @typedef {import("./page.js").Element} Element */
/** @typedef {{ start: number, end: number, text: string }} Edit */

/**
 * @param {Element} element
 * @returns {{ start: number, end: number }}
 */
export function rangeOf({ startIndex, endIndex }) {
  return { start: Number(startIndex), end: Number(endIndex) + 1 };
}

/**
 * @param {Element} element
 * @param {string} text
 * @returns {Edit}
 */
export function replace(element, text) {
  return { ...rangeOf(element), text };
}

/**
 * @param {number} position
 * @param {string} text
 * @returns {Edit}
 */
export function insert(position, text) {
  return { start: position, end: position, text };
}

/**
 * @param {Element} element
 * @param {string} text
 * @returns {Edit}
 */
export function append(element, text) {
  return insert(rangeOf(element).end - `</${element.name}>`.length, text);
}

/**
 * @param {string} html
 * @param {Edit[]} edits
 * @returns {string}
 */
export function applyEdits(html, edits) {
  let [result, position] = ["", 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < position) throw new Error(`Two edits overlap at: ${html.slice(start, start + 60)}`);
    result += html.slice(position, start) + text;
    position = end;
  }
  return result + html.slice(position);
}
