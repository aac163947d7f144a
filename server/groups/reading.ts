// What members see of each other.
import { markedGuesses } from "@/lib/games/guesses";
import { daysFrom } from "@/lib/league/sheet";
import { ApiError } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, type Group, type Member } from "@/lib/protocol/groups";
import type { OutputOf } from "@/lib/protocol/route";
import { handle } from "../api/handler";
import { JsonText } from "../api/responses";
import type { Db } from "../db/schema";
import { languageOf } from "../words/words";
import { mapYielding, whenFree } from "../yielding";
import {
  asMember,
  isConcerned,
  isOwnerAway,
  mayInvite,
  memberIn,
  membersOf,
  ownerOf,
  type MemberRow,
  type Membership,
} from "./access";
import { workingInvitation } from "./invitations";
import { dailyPuzzle } from "./puzzles";
import { reactionsOnDay } from "./reactions";

/** Members are read in batches, since each may have played every game in every language. */
const MEMBERS_AT_ONCE = 20;
const MOST_LISTED_BYTES = 8_000_000;

function visibleClaim(membership: Membership, member: MemberRow): string | undefined {
  if (!member.claims || !isConcerned(membership, member)) return undefined;
  return membership.members.find(({ id }) => id === member.claims)?.id;
}

async function membersOnDay(
  db: Db,
  membership: Membership,
  members: readonly MemberRow[],
  day: number,
): Promise<Member[]> {
  const results = await db
    .selectFrom("daily_results")
    .select(["player_id", "locale", "game", "tries", "difficulty"])
    .where(
      "player_id",
      "in",
      members.map((member) => member.player_id),
    )
    .where((row) => row.and({ number: day, hinted: 0 }))
    .execute();
  const reactionsTo = await reactionsOnDay(db, members, day);
  return mapYielding(members, (member) => ({
    id: member.id,
    name: member.name,
    claims: visibleClaim(membership, member),
    results: results
      .filter((result) => result.player_id === member.player_id && member.first_day <= day)
      .map(({ locale, game, tries, difficulty }) => ({
        locale,
        game,
        tries: tries ?? undefined,
        easy: difficulty === "easy" || undefined,
        reactions: reactionsTo({ target_id: member.id, locale, game }),
      })),
  }));
}

async function groupOnDay(db: Db, membership: Membership, day: number, now: number): Promise<Group> {
  const { group, self } = membership;
  const members: Member[] = [];
  for (const rest = [...membership.members]; rest.length > 0;)
    members.push(...(await membersOnDay(db, membership, rest.splice(0, MEMBERS_AT_ONCE), day)));
  return {
    id: group.id,
    title: group.title,
    you: self.id,
    owner: ownerOf(membership).id,
    invitation: mayInvite(membership) ? workingInvitation(group, now) : undefined,
    membersInvite: group.members_invite === 1,
    isOwnerAway: await isOwnerAway(db, membership, now),
    members,
  };
}

const listGroups = handle(GROUP_ROUTES.listGroups, async ({ input, player, db, now }) => {
  const rows = await db
    .selectFrom("groups")
    .innerJoin("group_members", "group_members.group_id", "groups.id")
    .selectAll("groups")
    .where("player_id", "=", player)
    .execute();
  const groups: string[] = [];
  for (const group of rows.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const members = await membersOf(db, group.id);
    const self = members.find((member) => member.player_id === player);
    if (!self) continue;
    const listed = await groupOnDay(db, { group, members, self }, Number(input.day), now);
    groups.push(await whenFree(() => JSON.stringify(listed)));
    if (groups.reduce((sum, { length }) => sum + length, 0) > MOST_LISTED_BYTES)
      throw new ApiError("large", "Your groups have too many results on that day.");
  }
  return new JsonText(`{"groups":[${groups.join()}]}`);
});

/** A language at a time, since a full group may have sheets in all. */
const readSheets = handle(GROUP_ROUTES.readSheets, async ({ input, player, db }) => {
  const { members } = await asMember(db, input.id, player);
  const wanted = members.filter(({ id }) => id === (input.member ?? id));
  const byPlayer = new Map(wanted.map((member) => [member.player_id, member]));
  const answer: OutputOf<typeof GROUP_ROUTES.readSheets> = { locales: [], sheets: [] };
  if (wanted.length === 0) return answer;
  const all = db.selectFrom("daily_sheets").where("player_id", "in", [...byPlayer.keys()]);
  for (const { locale } of await all.select("locale").distinct().execute()) {
    const rows = await all
      .select(["player_id", "game", "days", "easy"])
      .where("locale", "=", locale)
      .execute();
    const cut = await mapYielding(rows, ({ player_id, game, days, easy }) => {
      const { id, first_day } = byPlayer.get(player_id) as MemberRow;
      return {
        member: id,
        game,
        days: daysFrom(days, first_day),
        easy: daysFrom(easy, first_day) || undefined,
      };
    });
    const sheets = cut.filter(({ days }) => days !== "");
    if (sheets.length > 0) answer.locales.push(locale);
    if (locale === input.locale) answer.sheets = sheets;
  }
  answer.locales.sort();
  return answer;
});

const readGuesses = handle(GROUP_ROUTES.readGuesses, async ({ input, player, db, now }) => {
  const friend = memberIn(await asMember(db, input.id, player), input.member);
  const { locale, game } = input;
  const number = Number(input.day);
  const results = await db
    .selectFrom("daily_results")
    .selectAll()
    .where("player_id", "in", [player, friend.player_id])
    .where((row) => row.and({ number, locale, game }))
    .execute();
  if (!results.some((result) => result.player_id === player)) throw new ApiError("forbidden");
  const theirs = results.find((result) => result.player_id === friend.player_id && result.hinted === 0);
  const puzzle = await dailyPuzzle(locale, game, number, now);
  if (!theirs || !puzzle || number < friend.first_day) throw new ApiError("missing");
  const { letters } = languageOf(locale);
  const moves = (JSON.parse(theirs.moves) as string[]).map(letters.read);
  return markedGuesses({ puzzle, difficulty: theirs.difficulty, moves }, letters);
});

export const READING = [listGroups, readSheets, readGuesses];
