// Which WordNet senses are never shown. It errs towards refusing: definitions.tsv can fill the gap.
import { meaningOf } from "./gloss";
import type { Sense } from "./wordnet";

const USAGES = new Set(["obscenity", "ethnic slur", "disparagement"]);

const WORDING = new RegExp(
  `\\b(${[
    "(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|contemptuous) (term|name|word|slang|reference)",
    "slur\\b|derogator|pejorativ|disparagingly|term of (abuse|disparagement|contempt)",
    "\\w*sex|erotic|porn|lewd|lust(ful)?\\b|lascivi|obscen|promiscu|prostitut|whore|brothel|copulat|intercourse",
    "genital|penis|vagina|testicle|testes|orgasm|masturb|castrat|rape[ds]?\\b|seduc|adulter(y|er|ess|ous)|effemina",
    "retard|subnormal|mentally (irregular|deficient)|negro|gypsy|gypsies|eskimo|preliterate|uncivili[sz]ed",
    "(worthless|primitive|savage) (people|person|tribe)|waitress in a nightclub",
    "(nagging|tempered|ugly|unattractive|unpleasant|malicious|spiteful|immoral|untidy|dirty|attractive)\\b.{0,20}\\b(woman|girl)",
  ].join("|")})`,
  "i",
);

export function isOffensive(sense: Sense, blocked: ReadonlySet<string>): boolean {
  const meaning = meaningOf(sense.gloss);
  return (
    sense.usages.some((usage) => USAGES.has(usage)) ||
    WORDING.test(meaning) ||
    (meaning.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => blocked.has(word)) ||
    sense.synonyms.some((synonym) => blocked.has(synonym))
  );
}
