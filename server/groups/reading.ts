// What members see of each other.
import { markedGuesses } from "@/lib/groups/guesses";
import { daysFrom } from "@/lib/league/sheet";
import { Refusal } from "@/lib/protocol/failure";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { handle } from "../api/handler";
import type { Db } from "../db/schema";
import { languageOf } from "../words/words";
import { asMember, memberIn, membersOf, ownerOf, type Membership } from "./access";
import { workingInvitation } from "./invitations";
import { dailyPuzzle } from "./puzzles";

async function groupOnDay(db: Db, membership: Membership, day: number, now: number): Promise<Group> {
  const { group, members, self } = membership;
  const results = await db
    .selectFrom("group_members")
    .innerJoin("daily_results", "daily_results.player_id", "group_members.player_id")
    .select(["id", "locale", "game", "tries"])
    .where((row) => row.and({ group_id: group.id, number: day, hinted: 0 }))
    .where("first_day", "<=", day)
    .execute();
  const owner = ownerOf(membership);
  return {
    id: group.id,
    title: group.title,
    you: self.id,
    owner: owner.id,
    invitation: owner === self ? workingInvitation(group, now) : undefined,
    members: members.map(({ id, name }) => ({
      id,
      name,
      results: results
        .filter((result) => result.id === id)
        .map(({ locale, game, tries }) => ({ locale, game, tries: tries ?? undefined })),
    })),
  };
}

const listGroups = handle(GROUP_ROUTES.listGroups, async ({ input, player, db, now }) => {
  const rows = await db
    .selectFrom("groups")
    .innerJoin("group_members", "group_members.group_id", "groups.id")
    .selectAll("groups")
    .where("player_id", "=", player)
    .execute();
  const groups: Group[] = [];
  for (const group of rows.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const members = await membersOf(db, group.id);
    const self = members.find((member) => member.player_id === player);
    if (self) groups.push(await groupOnDay(db, { group, members, self }, Number(input.day), now));
  }
  return { groups };
});

const readSheets = handle(GROUP_ROUTES.readSheets, async ({ input, player, db }) => {
  await asMember(db, input.id, player);
  const rows = await db
    .selectFrom("group_members")
    .innerJoin("daily_sheets", "daily_sheets.player_id", "group_members.player_id")
    .select(["id", "first_day", "locale", "game", "days"])
    .where((row) => row.and({ group_id: input.id, id: input.member }))
    .execute();
  const sheets = rows
    .map((row) => ({ ...row, days: daysFrom(row.days, row.first_day) }))
    .filter(({ days }) => days !== "");
  return {
    locales: [...new Set(sheets.map(({ locale }) => locale))].sort(),
    sheets: sheets
      .filter(({ locale }) => locale === input.locale)
      .map(({ id, game, days }) => ({ member: id, game, days })),
  };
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
  if (!results.some((result) => result.player_id === player)) throw new Refusal("forbidden");
  const theirs = results.find((result) => result.player_id === friend.player_id && result.hinted === 0);
  const puzzle = dailyPuzzle(locale, game, number, now);
  if (!theirs || !puzzle || number < friend.first_day) throw new Refusal("missing");
  const { letters } = languageOf(locale);
  const moves = (JSON.parse(theirs.moves) as string[]).map(letters.read);
  return markedGuesses({ puzzle, difficulty: theirs.difficulty, moves }, letters);
});

export const READING = [listGroups, readSheets, readGuesses];
