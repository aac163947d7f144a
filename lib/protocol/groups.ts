// Groups: who is in them, and the daily results that make their tables.
import * as v from "valibot";
import { DIFFICULTIES, GAME_IDS, MODES } from "../games/game";
import { LocaleSchema } from "../history/format";
import { Id, Name, Nothing, Secret } from "./fields";
import { defineRoute } from "./route";

export const GROUP_LIMITS = {
  members: 200,
  groupsOfPlayer: 20,
  gamesInRequest: 100,
  /** How long an invitation lasts after it was made or last used. */
  invitationDays: 30,
  /** How long an owner must be away before a member may take the group over. */
  ownerAwayDays: 30,
  reactionDays: 7,
};

export const REACTIONS = ["👏", "🔥", "😮", "😂", "❤️"] as const;

const Day = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999_999));
const DayInQuery = v.pipe(v.string(), v.regex(/^[1-9]\d{0,5}$/));
const Locale = v.pipe(LocaleSchema, v.maxLength(40));
const GameId = v.picklist(GAME_IDS);
const Moves = v.pipe(v.array(v.pipe(v.string(), v.minLength(1), v.maxLength(100))), v.maxLength(200));

const Reaction = v.picklist(REACTIONS);

const DayResult = v.object({
  locale: Locale,
  game: GameId,
  /** A loss has none. */
  tries: v.optional(v.number()),
  easy: v.optional(v.boolean()),
  /** Each emoji once, the commonest first. */
  reactions: v.optional(v.array(Reaction)),
});
const Member = v.object({
  id: Id,
  name: v.string(),
  results: v.array(DayResult),
  /** The member that this one says they are. Only those two and the owner see it. */
  claims: v.optional(Id),
});
const Group = v.object({
  id: Id,
  title: v.string(),
  you: Id,
  owner: Id,
  /** Only for those who may invite, and while it works. */
  invitation: v.optional(Secret),
  membersInvite: v.boolean(),
  /** Whether a member may take the group over. */
  isOwnerAway: v.boolean(),
  members: v.array(Member),
});

const PostedGame = v.object({
  locale: Locale,
  game: GameId,
  mode: v.picklist(MODES),
  number: Day,
  difficulty: v.picklist(DIFFICULTIES),
  moves: Moves,
  gaveUp: v.optional(v.boolean()),
  hinted: v.optional(v.boolean()),
});

/** The results that the server has, encoded as in a score sheet. A player in no group has no `firstDay` or `groups`. */
const PostedResults = v.object({
  firstDay: v.optional(Day),
  groups: v.optional(v.array(v.object({ id: Id, title: v.string() }))),
  sheets: v.array(v.object({ locale: Locale, game: GameId, days: v.string(), hinted: v.string() })),
  /** With sync on, the latest results with a hash of their moves, since two different plays may have the same score. */
  latest: v.optional(v.array(v.object({ locale: Locale, game: GameId, number: Day, play: v.number() }))),
});

const MemberSheet = v.object({ member: Id, game: GameId, days: v.string(), easy: v.optional(v.string()) });

/** `sign` is the character over the tile, in a word that scores by its reading. */
const Tile = v.object({
  text: v.string(),
  sign: v.optional(v.string()),
  mark: v.picklist(["bull", "cow", "miss"]),
});
/** Each board's rows of tiles. A game of letters has one row, of the letters played. */
export const Guesses = v.object({ boards: v.array(v.array(v.array(Tile))) });

export type Reaction = v.InferOutput<typeof Reaction>;
export type DayResult = v.InferOutput<typeof DayResult>;
export type Member = v.InferOutput<typeof Member>;
export type Group = v.InferOutput<typeof Group>;
export type PostedGame = v.InferOutput<typeof PostedGame>;
export type PostedResults = v.InferOutput<typeof PostedResults>;

/** A change of a group. It names a member if only that one's results have changed. */
export const GROUP_TOPIC = "groups";
export type GroupNews = { group: string; member?: string };

export const GROUP_ROUTES = {
  listGroups: defineRoute({
    method: "GET",
    path: "/groups",
    summary: "The caller's groups, with their members' scores on one day",
    access: "player",
    input: v.object({ day: DayInQuery }),
    output: v.object({ groups: v.array(Group) }),
  }),
  makeGroup: defineRoute({
    method: "POST",
    path: "/groups",
    summary: "Make a group. The caller chooses its id, so that a repeated request makes no second one",
    access: "enrols",
    input: v.object({ id: Id, title: Name, name: Name, day: Day }),
    output: Nothing,
    rate: "create",
  }),
  readInvitation: defineRoute({
    method: "POST",
    path: "/group-invitations/read",
    summary:
      "The title of an invitation's group, its id if the caller is a member, and whether a name is taken",
    access: "anyone",
    input: v.object({ invitation: Secret, name: v.optional(Name) }),
    output: v.object({
      title: v.string(),
      isFull: v.boolean(),
      joined: v.optional(Id),
      isTaken: v.optional(v.boolean()),
    }),
  }),
  joinGroup: defineRoute({
    method: "POST",
    path: "/group-invitations/accept",
    summary:
      "Join a group. A name that is taken gets a number; with `isReturning`, the caller also claims to be that member",
    access: "enrols",
    input: v.object({ invitation: Secret, name: Name, day: Day, isReturning: v.optional(v.boolean()) }),
    output: v.object({ id: Id }),
  }),
  renameGroup: defineRoute({
    method: "POST",
    path: "/groups/:id/title",
    summary: "Rename a group, as its owner",
    access: "player",
    input: v.object({ id: Id, title: Name }),
    output: Nothing,
  }),
  renewInvitation: defineRoute({
    method: "POST",
    path: "/groups/:id/invitation",
    summary: "Replace a group's invitation, as its owner. A member who may invite can replace an expired one",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
  setInviting: defineRoute({
    method: "POST",
    path: "/groups/:id/inviting",
    summary: "Say whether all members get the invitation, as the owner",
    access: "player",
    input: v.object({ id: Id, membersInvite: v.boolean() }),
    output: Nothing,
  }),
  takeOver: defineRoute({
    method: "POST",
    path: "/groups/:id/take-over",
    summary: "Become the owner of a group whose owner has no device left, or has been away for 30 days",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
  claimMember: defineRoute({
    method: "POST",
    path: "/groups/:id/claim",
    summary: "Say that the caller is also another member, from a browser that they no longer have",
    access: "player",
    input: v.object({ id: Id, member: Id }),
    output: Nothing,
  }),
  acceptClaim: defineRoute({
    method: "POST",
    path: "/groups/:id/members/:member/claim/accept",
    summary:
      "As the owner, give a member the name and results of the member whom they claim to be, who leaves",
    access: "player",
    input: v.object({ id: Id, member: Id, claims: Id }),
    output: Nothing,
  }),
  dismissClaim: defineRoute({
    method: "POST",
    path: "/groups/:id/members/:member/claim/dismiss",
    summary: "End a member's claim, as that member, the member claimed or the owner",
    access: "player",
    input: v.object({ id: Id, member: Id }),
    output: Nothing,
  }),
  handOver: defineRoute({
    method: "POST",
    path: "/groups/:id/owner",
    summary: "Make another member the owner",
    access: "player",
    input: v.object({ id: Id, member: Id }),
    output: Nothing,
  }),
  removeMember: defineRoute({
    method: "POST",
    path: "/groups/:id/members/:member/remove",
    summary: "Remove a member, as the owner. This also replaces the invitation",
    access: "player",
    input: v.object({ id: Id, member: Id }),
    output: Nothing,
  }),
  renameSelf: defineRoute({
    method: "POST",
    path: "/groups/:id/name",
    summary: "Change the caller's name in a group",
    access: "player",
    input: v.object({ id: Id, name: Name }),
    output: Nothing,
  }),
  leaveGroup: defineRoute({
    method: "POST",
    path: "/groups/:id/leave",
    summary: "Leave a group",
    access: "player",
    input: v.object({ id: Id }),
    output: Nothing,
  }),
  readSheets: defineRoute({
    method: "GET",
    path: "/groups/:id/sheets",
    summary: "The scores of a group, or of one member, in one language; and the languages that have any",
    access: "player",
    input: v.object({ id: Id, locale: Locale, member: v.optional(Id) }),
    output: v.object({ locales: v.array(Locale), sheets: v.array(MemberSheet) }),
  }),
  readGuesses: defineRoute({
    method: "GET",
    path: "/groups/:id/members/:member/guesses",
    summary: "A member's guesses on a puzzle that the caller has finished",
    access: "player",
    input: v.object({ id: Id, member: Id, locale: Locale, game: GameId, day: DayInQuery }),
    output: Guesses,
  }),
  readReactions: defineRoute({
    method: "GET",
    path: "/groups/:id/members/:member/reactions",
    summary: "Who has reacted to a member's result, and how",
    access: "player",
    input: v.object({ id: Id, member: Id, locale: Locale, game: GameId, day: DayInQuery }),
    output: v.object({ reactions: v.array(v.object({ member: Id, emoji: Reaction })) }),
  }),
  react: defineRoute({
    method: "POST",
    path: "/groups/:id/members/:member/reactions",
    summary: "Set the caller's reaction to another member's result. With no emoji, take it back",
    access: "player",
    input: v.object({
      id: Id,
      member: Id,
      locale: Locale,
      game: GameId,
      day: Day,
      emoji: v.optional(Reaction),
    }),
    output: Nothing,
  }),
  readHeld: defineRoute({
    method: "GET",
    path: "/results",
    summary: "Which of the caller's daily results the server has",
    access: "player",
    input: Nothing,
    output: PostedResults,
  }),
  postResults: defineRoute({
    method: "POST",
    path: "/results",
    summary:
      "Post finished games of one language. Those that cannot count or be replayed are refused. The first result of a puzzle stands, unless a later one is the play that sync has kept",
    access: "player",
    input: v.object({
      games: v.pipe(
        v.array(PostedGame),
        v.maxLength(GROUP_LIMITS.gamesInRequest),
        v.check((games) => games.every(({ locale }) => locale === games[0]?.locale)),
      ),
    }),
    output: v.object({ refused: v.number() }),
    maxBytes: 200_000,
  }),
};
