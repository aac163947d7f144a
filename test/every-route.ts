// One request that succeeds for every route, against players, a group, packs and races of a given size.
import { latestDay } from "@/lib/groups/days";
import type { StoreEntry } from "@/lib/history/kind";
import { makePackCode } from "@/lib/pack/code";
import { correctionOf } from "@/lib/pack/correction";
import { idOf, type Pack } from "@/lib/pack/pack";
import { DEVICE_ROUTES as DEVICES } from "@/lib/protocol/devices";
import { GROUP_LIMITS, GROUP_ROUTES as GROUPS } from "@/lib/protocol/groups";
import { PACK_ROUTES as PACKS, SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { RACE_ROUTES as RACES } from "@/lib/protocol/races";
import { REMINDER_ROUTES as REMINDERS } from "@/lib/protocol/reminders";
import { REPORT_ROUTES } from "@/lib/protocol/reports";
import type { InputOf, Route } from "@/lib/protocol/route";
import { SCORE_ROUTES } from "@/lib/protocol/scores";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { SYNC_LIMITS, SYNC_ROUTES } from "@/lib/protocol/sync";
import { COUNTDOWN_MS } from "@/lib/race/race";
import { newId, newSecret } from "@/server/api/secrets";
import { makeGroup, post, win } from "./groups";
import { packOf } from "./packs";
import { newSubscription, NO_PUSH_SERVICE } from "./push-service";
import { addDevice, exchange, gameEntry, joining, startSync } from "./sync";
import type { Visitor } from "./visitor";

export type Size = { games: number; members: number; racers: number; words: number };
export type Request = { route: Route; by: Visitor; input: object };

/** The group's first day. It is in the past for both the tests' clock and the real one. */
export const FIRST_DAY = 18;

const TERMS = { locale: "en", game: "colors", rounds: 2, seconds: 900 } as const;
const LOCALES = ["en", "es", "de", "fr", "it", "pt", "nl", "pl", "sv", "fi"];

export function games(count: number, moves: number): StoreEntry[] {
  return Array.from({ length: count }, (_, index) =>
    gameEntry(1 + Math.floor(index / LOCALES.length), moves, undefined, LOCALES[index % LOCALES.length]),
  );
}

export async function upload(visitor: Visitor, entries: StoreEntry[], atOnce = SYNC_LIMITS.batchEntries) {
  let cursor: string | undefined;
  for (let first = 0; first < entries.length; first += atOnce)
    ({ cursor } = await exchange(visitor, entries.slice(first, first + atOnce), cursor));
}

/** Phrases of 15 characters, of which no two are alike, with the most signs and a clue. */
export function chinesePack(count: number, title: string): Pack {
  const phrase = (index: number) =>
    Array.from(
      { length: 15 },
      (_, at) => String.fromCodePoint(0x4e00 + 15 * index + at) + (at < 8 ? "-" : ""),
    );
  const words = Array.from({ length: count }, (_, index): [string, string] => [
    phrase(index).join(""),
    "谜".repeat(300),
  ]);
  return packOf([], { locale: "zh", title, words });
}

/** The requests can be made in their order, or each by itself. `wait` lets the server's clock run. */
export async function everyRoute(
  visitor: () => Visitor,
  size: Size,
  wait: (ms: number) => unknown,
  now = Date.now(),
) {
  const [ada, ben, cy, dee, eve] = [visitor(), visitor(), visitor(), visitor(), visitor()];
  const [laptop, tablet] = [await addDevice(ada, visitor()), await addDevice(ada, visitor())];
  const { device = "" } = await tablet.session();
  await ada.call(DEVICES.recovery, {});
  for (const owner of [cy, dee, eve]) await startSync(owner);
  await upload(ada, games(size.games, 4));
  await upload(cy, games(size.games, 5));

  const { id, invitation } = await makeGroup(ada, "Ada", FIRST_DAY);
  const others = Array.from({ length: size.members - 7 }, visitor);
  for (const member of [ben, cy, dee, eve, visitor(), ...others]) {
    await member.call(GROUPS.joinGroup, { invitation, name: "ß".repeat(60), day: FIRST_DAY });
    await post(member, win(3, { number: FIRST_DAY }));
  }
  const [group] = (await ada.call(GROUPS.listGroups, { day: String(FIRST_DAY) })).groups;
  const [, bens = "", cys = "", dees = "", eves = "", earlier = ""] =
    group?.members.map((member) => member.id) ?? [];
  await eve.call(GROUPS.claimMember, { id, member: earlier });
  const results = Array.from({ length: Math.min(size.games, GROUP_LIMITS.gamesInRequest) }, (_, day) =>
    win(8, { game: "herd", number: FIRST_DAY + day }),
  );

  const [pack, other] = [chinesePack(size.words, "Week 1"), chinesePack(size.words, "Week 2")];
  const [code, otherCode, inGroup] = [
    await makePackCode(pack),
    await makePackCode(other),
    { id, pack: idOf(pack) },
  ];
  const plays = pack.words.slice(0, SERVED_PACK_LIMITS.playsInRequest).map(([text], index) => {
    const tiles = [...text.replaceAll("-", "")];
    return {
      index,
      moves: [5, 4, 3, 2, 1, 0].map((cut) => [...tiles.slice(cut), ...tiles.slice(0, cut)].join("")),
    };
  });
  await ada.call(PACKS.givePack, { id, code });
  await ada.call(PACKS.postPlays, { ...inGroup, plays: [{ index: 0, moves: [] }] });
  const about = { code, locale: pack.locale, title: pack.title, size: size.words };
  const first = { 0: { round: 0, moves: [], result: "won", at: 1 } };
  await exchange(ada, [
    [`pack:${inGroup.pack}`, { version: 1, id: inGroup.pack, about, usedAt: 1, first, again: {} }],
  ]);
  const key = newSecret();
  const correctedCode = await makePackCode(
    correctionOf(pack, { ...pack, words: pack.words.toReversed() }, 1),
  );
  const { link } = await visitor().call(PACKS.makeLink, { code, key });

  const [running, waiting] = [await ada.call(RACES.create, TERMS), await ada.call(RACES.create, TERMS)];
  for (const racer of [ben, ...others.slice(0, Math.max(0, size.racers - 3))])
    for (const { invitation } of [running, waiting]) await racer.call(RACES.join, { invitation });
  const race = { id: running.race.id };
  await ada.call(RACES.go, { ...race, serial: 1 });
  const ended = await ada.call(RACES.create, { ...TERMS, game: "wordguess" });
  const endedRound = { id: ended.race.id, serial: 1 };
  await cy.call(RACES.join, { invitation: ended.invitation });
  await ada.call(RACES.go, endedRound);
  await cy.call(RACES.leave, endedRound);
  const { secret } = await ada.call(DEVICES.invite, {});
  await wait(COUNTDOWN_MS);
  for (const text of "abcdefghijklmnopqrstuvwxyz") await ada.call(RACES.move, { ...endedRound, text });

  // Half a day away, so that no server sends it.
  const time = new Date(now + 12 * 3_600_000).toISOString().slice(11, 16);
  const { key: serverKey } = await ada.call(REMINDERS.readKey, {});
  const reminder = () => ({
    ...newSubscription(NO_PUSH_SERVICE).fields,
    serverKey,
    host: "words.example",
    locale: "en",
    time,
    zone: "UTC",
    playedDay: 0,
  });
  const kept = reminder();
  await ben.call(REMINDERS.save, kept);
  const scored = { locale: "en", game: "colors", day: String(latestDay(now)), difficulty: "normal" } as const;

  const ask = <R extends Route>(by: Visitor, route: R, input: InputOf<R>): Request => ({ by, route, input });
  const day = String(FIRST_DAY);
  const requests = [
    ask(ada, RACES.look, race),
    ask(ada, RACES.choose, { ...TERMS, id: waiting.race.id, tieBreak: "tries" }),
    ask(ada, RACES.boards, endedRound),
    ask(ben, RACES.enterGroupRace, { ...TERMS, id }),
    ask(cy, RACES.readGroupRace, { id }),
    ask(ada, RACES.go, { id: waiting.race.id, serial: 1 }),
    ask(ada, RACES.move, { ...race, serial: 1, text: "xylyl" }),
    ask(visitor(), RACES.preview, { invitation: running.invitation }),
    ask(visitor(), RACES.join, { invitation: running.invitation, name: "Flo" }),
    ask(ben, RACES.close, race),
    ask(ben, RACES.leave, race),
    ask(visitor(), RACES.create, TERMS),
    ask(ada, SESSION_ROUTES.read, {}),
    ask(visitor(), SESSION_ROUTES.enrol, {}),
    ask(visitor(), REPORT_ROUTES.report, { locale: "en", kind: "missing", word: "zorbs" }),
    ask(visitor(), REMINDERS.readKey, {}),
    ask(ada, REMINDERS.save, reminder()),
    ask(visitor(), REMINDERS.remove, { endpoint: kept.endpoint }),
    ask(visitor(), SCORE_ROUTES.add, { ...scored, tries: 4, receipt: 1 }),
    ask(visitor(), SCORE_ROUTES.read, scored),
    ask(laptop, SYNC_ROUTES.exchange, { entries: games(Math.min(size.games, SYNC_LIMITS.batchEntries), 6) }),
    ask(visitor(), PACKS.makeLink, { code: otherCode }),
    ask(visitor(), PACKS.openLink, { link }),
    ask(visitor(), PACKS.correctLink, { code: correctedCode, key }),
    ask(visitor(), PACKS.removeLink, { key }),
    ask(ada, PACKS.givePack, { id, code: otherCode }),
    ask(ben, PACKS.listGiven, {}),
    ask(ben, PACKS.readGiven, inGroup),
    ask(ben, PACKS.postPlays, { ...inGroup, plays }),
    ask(ada, PACKS.followSync, inGroup),
    ask(ada, PACKS.readReport, inGroup),
    ask(ada, PACKS.withdrawPack, inGroup),
    ask(visitor(), GROUPS.makeGroup, { id: newId(), title: "Work", name: "Gus", day: FIRST_DAY }),
    ask(visitor(), GROUPS.readInvitation, { invitation }),
    ask(visitor(), GROUPS.joinGroup, { invitation, name: "ß".repeat(60), day: FIRST_DAY }),
    ask(ada, GROUPS.postResults, { games: results }),
    ask(ben, GROUPS.readHeld, {}),
    ask(ada, GROUPS.listGroups, { day }),
    ask(ada, GROUPS.readSheets, { id, locale: "en" }),
    ask(cy, GROUPS.readGuesses, { id, member: bens, locale: "en", game: "mastermind", day }),
    ask(cy, GROUPS.react, {
      id,
      member: bens,
      locale: "en",
      game: "mastermind",
      day: FIRST_DAY,
      emoji: "👏",
    }),
    ask(ada, GROUPS.readReactions, { id, member: bens, locale: "en", game: "mastermind", day }),
    ask(cy, GROUPS.claimMember, { id, member: bens }),
    ask(ben, GROUPS.dismissClaim, { id, member: cys }),
    ask(ada, GROUPS.acceptClaim, { id, member: eves, claims: earlier }),
    ask(ada, GROUPS.setInviting, { id, membersInvite: false }),
    ask(ada, GROUPS.takeOver, { id }),
    ask(ada, GROUPS.renameGroup, { id, title: "Friends" }),
    ask(ben, GROUPS.renameSelf, { id, name: "Ben" }),
    ask(ada, GROUPS.renewInvitation, { id }),
    ask(ada, GROUPS.removeMember, { id, member: dees }),
    ask(ada, GROUPS.handOver, { id, member: bens }),
    ask(ben, GROUPS.leaveGroup, { id }),
    ask(cy, DEVICES.join, joining(secret)),
    ask(visitor(), DEVICES.start, { name: "Phone" }),
    ask(ada, DEVICES.invite, {}),
    ask(ada, DEVICES.recovery, {}),
    ask(ada, DEVICES.list, {}),
    ask(ada, DEVICES.rename, { id: device, name: "Kitchen" }),
    ask(ada, DEVICES.remove, { id: device }),
    ask(dee, DEVICES.stop, {}),
    ask(eve, DEVICES.forgetDevice, {}),
    ask(ada, DEVICES.forget, {}),
  ];
  return { requests, group: id };
}
