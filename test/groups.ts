import { readGoals, readLanguage } from "@/catalog/folder";
import type { GameId } from "@/lib/games/game";
import { GROUP_ROUTES, type PostedGame } from "@/lib/protocol/groups";
import { dailyWords } from "@/lib/puzzle/schedule";
import { newId } from "@/server/api/secrets";
import type { Visitor } from "./visitor";

/** The day on which the test API's clock starts. */
export const DAY = 359;

const WRONG: Record<string, string[]> = {
  en: ["fuzzy", "jiffy", "mamma", "puppy"],
};

export function answersOf(game: GameId, number = DAY, locale = "en") {
  return dailyWords(locale, game, readGoals(readLanguage(locale)), number);
}

/** A daily game of words, won in so many tries. */
export function win(tries: number, more: Partial<PostedGame> = {}): PostedGame {
  const { locale = "en", game = "mastermind", number = DAY } = more;
  const answers = answersOf(game, number, locale);
  const wrong = (WRONG[locale] ?? []).filter((word) => !answers.includes(word));
  const moves = [...wrong.slice(0, tries - answers.length), ...answers];
  return { locale, game, number, mode: "daily", difficulty: "normal", moves, ...more };
}

export async function groupsOf(visitor: Visitor, day = DAY) {
  return (await visitor.call(GROUP_ROUTES.listGroups, { day: String(day) })).groups;
}

export async function groupOf(visitor: Visitor, id: string, day = DAY) {
  const group = (await groupsOf(visitor, day)).find((each) => each.id === id);
  if (!group) throw new Error("The visitor is not in that group.");
  return group;
}

export async function makeGroup(owner: Visitor, name = "Ada", day = DAY) {
  const id = newId();
  await owner.call(GROUP_ROUTES.makeGroup, { id, title: "Family", name, day });
  return { id, invitation: (await groupOf(owner, id)).invitation ?? "" };
}

/** Returns the member's id. */
export async function join(visitor: Visitor, invitation: string, name: string, day = DAY) {
  const { id } = await visitor.call(GROUP_ROUTES.joinGroup, { invitation, name, day });
  return (await groupOf(visitor, id)).you;
}

export function post(visitor: Visitor, ...games: PostedGame[]) {
  return visitor.call(GROUP_ROUTES.postResults, { games });
}

/** Each sheet as `name game days`. */
export async function sheetsOf(visitor: Visitor, id: string, locale = "en") {
  const { members } = await groupOf(visitor, id);
  const { sheets } = await visitor.call(GROUP_ROUTES.readSheets, { id, locale });
  return sheets
    .map(({ member, game, days }) => `${members.find((it) => it.id === member)?.name} ${game} ${days}`)
    .sort();
}

/** Ada's group, with Ben and Cy. */
export async function family({ visitor }: { visitor: () => Visitor }) {
  const [ada, ben, cy] = [visitor(), visitor(), visitor()];
  const { id, invitation } = await makeGroup(ada);
  const [benId, cyId] = [await join(ben, invitation, "Ben"), await join(cy, invitation, "Cy")];
  return { id, invitation, ada, ben, cy, benId, cyId };
}
