// Removes from a style sheet what Tailwind writes for any page, and a game's page has no use for before React.

/** @typedef {import("postcss").Root} Sheet */

/** The reset's rules for file, date, number and search fields. The board has none of those. */
const FIELD_PART = /^::(file-selector-button|-webkit-(date|calendar|search|inner|outer))/;

/**
 * @param {Sheet} sheet
 * @param {Set<string>} words Those of the page's tags and of its script.
 * @returns {void}
 */
export function removeUnusedReset(sheet, words) {
  sheet.walkRules((rule) => {
    const used = rule.selectors.filter((selector) => {
      const tag = /^[a-z]\w*/.exec(selector)?.[0];
      return !FIELD_PART.test(selector) && (!tag || words.has(tag));
    });
    if (used.length > 0) rule.selectors = used;
    else rule.remove();
  });
}

/**
 * @param {Sheet} sheet
 * @param {string} page The page's HTML attributes and script, which may read a property too.
 * @returns {void}
 */
export function removeUnreadProperties(sheet, page) {
  const read = new Set(
    Array.from(`${sheet.toString()} ${page}`.matchAll(/var\((--[\w-]+)/g), ([, name]) => name),
  );
  sheet.walkDecls(/^--/, (declaration) => void (read.has(declaration.prop) || declaration.remove()));
  sheet.walkAtRules("property", (rule) => void (read.has(rule.params) || rule.remove()));
}
