// Turns a WordNet gloss, with its examples and asides, into one short sentence.
const SHORT = 110;
/** A clause under this length says too little alone. */
const TERSE = 30;

/** The gloss up to its first example. */
export function meaningOf(gloss: string): string {
  return gloss.replace(/[\s;:,]*(\(?e\.g\.,?\s*)?".*$/, "");
}

export function sentenceOf(gloss: string): string {
  let meaning = meaningOf(gloss).replace(/^\([^)]*\)\s*/, "");
  if (meaning.length > SHORT) meaning = meaning.replace(/\s*\([^()]*\)/g, "");
  // A semicolon inside brackets does not end a clause.
  const [first = "", second] = meaning
    .split(/\s*;(?![^(]*\))\s*/)
    .filter(
      (clause) => clause && !/^(-|e\.g\.|as (in|of)\b|primarily \w+ sense|see\b|compare\b)/.test(clause),
    );
  const joins = second && first.length < TERSE && first.length + second.length < SHORT;
  const text = (joins ? `${first}; ${second}` : first)
    .replace(/`([^']*)'/g, "‘$1’")
    .replace(/\s*--\s*/g, ", ")
    .replace(/\s*\([^)]*$/, "")
    .replace(/\s+/g, " ")
    .replace(/[\s.,:;]+$/, "")
    .trim();
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
