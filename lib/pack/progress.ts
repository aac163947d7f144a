// A pack as the store keeps it: its code, and what has been played of it.
import * as v from "valibot";
import { FORMAT_VERSION, LocaleSchema } from "../history/format";
import { keepingUnknownFields, type Kind } from "../history/kind";
import { greater } from "../history/order";
import { LetterNotesSchema } from "../history/record";
import { CorrectionSchema, PackId } from "./pack";

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const PlaySchema = v.object({
  /** 0 for the first attempt. Each time that the missed words are tried again is a further round. */
  round: Count,
  moves: v.array(v.string()),
  notes: v.optional(v.array(v.string())),
  letterNotes: v.optional(LetterNotesSchema),
  result: v.optional(v.picklist(["won", "lost"])),
  /** The time of its last change. */
  at: Count,
});

/** By the word's place in the maker's list. */
const Plays = v.record(v.pipe(v.string(), v.regex(/^\d{1,3}$/)), PlaySchema);

const MergedFields = v.object({
  version: v.literal(FORMAT_VERSION),
  id: PackId,
  /** Enough to list the pack without unpacking it. */
  about: v.object({ code: v.string(), locale: LocaleSchema, title: v.string(), size: Count }),
  usedAt: Count,
  first: Plays,
  /** Each missed word's latest attempt. */
  again: Plays,
});

/** Of two values of a further field the greater is kept, so `true` beats `false`. */
const ProgressSchema = v.object({
  ...MergedFields.entries,
  correction: v.optional(CorrectionSchema),
  /** Missing in what release 1.0 stored. */
  isMaker: v.optional(v.boolean()),
  /** The player removed an earlier version, so these may not be their first attempts. */
  isRestarted: v.optional(v.boolean()),
});

export type Play = v.InferOutput<typeof PlaySchema>;
export type PackProgress = v.InferOutput<typeof ProgressSchema>;
type Plays = PackProgress["first"];

/** Within a round the first finish stands, and until there is one, the attempt that has come furthest. */
function rankOf({ round, result, moves, at }: Play): number[] {
  return result ? [round, 1, -at] : [round, 0, moves.length, at];
}

function mergePlays(a: Plays, b: Plays): Plays {
  const merged = { ...a };
  for (const [index, play] of Object.entries(b)) merged[index] = greater(a[index] ?? play, play, rankOf);
  return merged;
}

export const PACKS: Kind<PackProgress> = {
  prefix: "pack:",
  schema: ProgressSchema,
  idOf: ({ id }) => id,
  merge: keepingUnknownFields<PackProgress>(MergedFields, (a, b) => ({
    ...a,
    about: greater(a.about, b.about),
    usedAt: Math.max(a.usedAt, b.usedAt),
    first: mergePlays(a.first, b.first),
    again: mergePlays(a.again, b.again),
  })),
};

export function countFinished({ first }: PackProgress): number {
  return Object.values(first).filter(({ result }) => result).length;
}

export function hasPlays({ first }: PackProgress): boolean {
  return Object.keys(first).length > 0;
}

/** The id of the pack's first version. */
export function originalIn({ id, correction }: PackProgress): string {
  return correction?.of ?? id;
}

export function isLaterVersion(a: PackProgress, b: PackProgress): boolean {
  return (a.correction?.at ?? 0) > (b.correction?.at ?? 0);
}
