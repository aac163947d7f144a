// Packs on the server: short links, and packs that are given to a group.
import * as v from "valibot";
import { PACK_LIMITS, PackId } from "../pack/pack";
import { Id, Nothing, Secret } from "./fields";
import { defineRoute } from "./route";

export const SERVED_PACK_LIMITS = {
  /** How long a short link lasts after it was made or last opened. */
  linkDays: 180,
  /** The codes of all short links together, which anybody can make. */
  linkBytes: 200_000_000,
  packsOfGroup: 50,
  playsInRequest: 50,
};

export const Code = v.pipe(v.string(), v.maxLength(PACK_LIMITS.code), v.regex(/^[\w-]+$/));
export const CODE_BYTES = PACK_LIMITS.code + 1000;
const Link = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));

export const GivenSchema = v.object({
  group: Id,
  groupTitle: v.string(),
  id: PackId,
  /** For a corrected pack, the id of its first version. */
  original: v.optional(PackId),
  title: v.string(),
  size: v.number(),
  /** The caller's results, as marks. */
  marks: v.string(),
});

/** A first attempt at a word. If its moves neither win nor use up the tries, it was given up. */
const PostedPlay = v.object({
  index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PACK_LIMITS.words - 1)),
  moves: v.pipe(v.array(v.pipe(v.string(), v.minLength(1), v.maxLength(PACK_LIMITS.text))), v.maxLength(60)),
});

const Report = v.object({
  words: v.array(v.string()),
  members: v.array(v.object({ id: Id, name: v.string(), marks: v.string() })),
});

export type Given = v.InferOutput<typeof GivenSchema>;
export type PostedPlay = v.InferOutput<typeof PostedPlay>;
export type Report = v.InferOutput<typeof Report>;

/** The id that a group's pack keeps through corrections. */
export function originalOfGiven({ id, original }: Given): string {
  return original ?? id;
}

/** A group's packs have changed or, for its owner, their results. */
export const PACK_TOPIC = "packs";

const InGroup = { id: Id, pack: PackId };

export const PACK_ROUTES = {
  makeLink: defineRoute({
    method: "POST",
    path: "/pack-links",
    summary:
      "Keep a pack's code under a short link. The same key, or without one the same code, gets the same link",
    access: "anyone",
    /** `key` is random, and for one pack. Whoever has it can correct or remove the link. */
    input: v.object({ code: Code, key: v.optional(Secret) }),
    output: v.object({ link: Link }),
    rate: "link",
    isOffWhenClosed: true,
    maxBytes: CODE_BYTES,
  }),
  openLink: defineRoute({
    method: "POST",
    path: "/pack-links/read",
    summary: "The code behind a short link, which then lasts longer",
    access: "anyone",
    input: v.object({ link: Link }),
    output: v.object({ code: Code }),
  }),
  correctLink: defineRoute({
    method: "POST",
    path: "/pack-links/correct",
    summary: "Put a later version of its pack behind the short link that was made with this key",
    access: "anyone",
    input: v.object({ code: Code, key: Secret }),
    output: v.object({ link: Link }),
    rate: "link",
    maxBytes: CODE_BYTES,
  }),
  removeLink: defineRoute({
    method: "POST",
    path: "/pack-links/remove",
    summary: "Remove the short link that was made with this key, if there is one",
    access: "anyone",
    input: v.object({ key: Secret }),
    output: Nothing,
  }),
  listGiven: defineRoute({
    method: "GET",
    path: "/packs",
    summary: "The packs of the caller's groups, latest first, with the caller's results",
    access: "player",
    input: Nothing,
    output: v.object({ packs: v.array(GivenSchema) }),
  }),
  givePack: defineRoute({
    method: "POST",
    path: "/groups/:id/packs",
    summary:
      "Give a pack to a group, as its owner. A later version replaces the group's, and keeps the results of unchanged words",
    access: "player",
    input: v.object({ id: Id, code: Code }),
    output: Nothing,
    maxBytes: CODE_BYTES,
  }),
  readGiven: defineRoute({
    method: "GET",
    path: "/groups/:id/packs/:pack",
    summary: "The code of a group's pack, by its id or that of its first version",
    access: "player",
    input: v.object(InGroup),
    output: v.object({ code: Code }),
  }),
  withdrawPack: defineRoute({
    method: "POST",
    path: "/groups/:id/packs/:pack/remove",
    summary: "Remove a pack and its results from a group, as its owner",
    access: "player",
    input: v.object(InGroup),
    output: Nothing,
  }),
  postPlays: defineRoute({
    method: "POST",
    path: "/groups/:id/packs/:pack/plays",
    summary: "Post finished words of a group's pack. The first result of each stands",
    access: "player",
    input: v.object({
      ...InGroup,
      plays: v.pipe(v.array(PostedPlay), v.maxLength(SERVED_PACK_LIMITS.playsInRequest)),
    }),
    output: v.object({ refused: v.number() }),
    maxBytes: 400_000,
  }),
  followSync: defineRoute({
    method: "POST",
    path: "/groups/:id/packs/:pack/synced",
    summary: "Where two devices have finished one word, keep the result that the caller's sync has kept",
    access: "player",
    input: v.object(InGroup),
    output: Nothing,
  }),
  readReport: defineRoute({
    method: "GET",
    path: "/groups/:id/packs/:pack/report",
    summary: "Which words each member found and missed, for the group's owner",
    access: "player",
    input: v.object(InGroup),
    output: Report,
  }),
};
