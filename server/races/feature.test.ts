import { makePackCode } from "@/lib/pack/code";
import { RACE_ROUTES as R } from "@/lib/protocol/races";
import { AWAY_MS } from "@/lib/race/presence";
import { COUNTDOWN_MS } from "@/lib/race/race";
import { startApi, type TestApi } from "@/test/api";
import { packOf } from "@/test/packs";
import { newSecret } from "../api/secrets";
import { FINISHED_MS, UNFINISHED_MS } from "./storage";

const TERMS = { locale: "en", game: "colors", rounds: 2, seconds: 120 };
const WRONG = "aahed abaci abaft zoeae yucas xylyl wushu vuggs umiaq tsked".split(" ");

let api: TestApi;
beforeAll(async () => void (api = await startApi({ rateScale: 10 })));
afterAll(() => api.stop());

async function lobby(count = 3, terms = {}) {
  const racers = Array.from({ length: count }, () => api.visitor());
  const { invitation, race } = await racers[0].call(R.create, { ...TERMS, ...terms, name: "Racer 0" });
  for (const [index, racer] of racers.entries())
    if (index > 0) await racer.call(R.join, { invitation, name: `Racer ${index}` });
  const { id } = race;
  const stored = async () => ({
    race: await api.db.selectFrom("races").selectAll().where("id", "=", id).executeTakeFirst(),
    racers: await api.db
      .selectFrom("racers")
      .selectAll()
      .where("race_id", "=", id)
      .orderBy("player_id")
      .execute(),
  });
  const table = {
    id,
    invitation,
    racers,
    stored,
    serial: 0,
    /** Returns the word, which only the database knows. */
    async go(host = racers[0]) {
      await host.call(R.go, { id, serial: ++table.serial });
      api.now += COUNTDOWN_MS;
      return JSON.parse((await stored()).race.state).round.word as string;
    },
    play: (racer, text: string) => racer.call(R.move, { id, serial: table.serial, text }),
    look: (racer = racers[0]) => racer.call(R.look, { id }),
  };
  return table;
}

test("a race runs through its rounds, a restart and a rematch, with a new word each time", async () => {
  const { racers, go, play, look } = await lobby();
  const [ann, ben, cy] = racers;
  const first = await go();
  await play(ben, WRONG[0]);
  await api.restart();
  api.now += 2000;
  for (const racer of [ben, cy]) await play(racer, first.toUpperCase());
  api.now += 1000;
  expect((await play(ann, first)).race.round).toMatchObject({ isOver: true, word: first });

  const second = await go();
  await play(cy, second);
  api.now += 120_000;
  const end = await look(ben);
  expect(end.board).toMatchObject({ outcome: "lost", boards: [{ missed: [...second] }] });
  expect(end.rows.map(({ tally }) => [tally.won, tally.time])).toEqual([
    [1, 3000],
    [1, 2000],
    [2, 2000],
  ]);
  expect((await play(ben, second)).refusal).toEqual({ reason: "finished" });

  const third = await go(ben);
  expect(new Set([first, second, third]).size).toBe(3);
  expect((await look(cy)).rows.map(({ tally }) => tally.played)).toEqual([0, 0, 0]);
});

test.each(["mastermind", "colors", "wordguess"])(
  "%s: nothing that a racer receives holds the word",
  async (game) => {
    const { id, invitation, racers, go, play, look } = await lobby(3, { game });
    const [winner, loser, slow] = racers;
    const received = new Map(racers.map((racer) => [racer, [] as string[]]));
    const streams = await Promise.all(racers.map((racer) => racer.events()));
    for (const racer of racers) {
      const fetchOnce = racer.fetch.bind(racer);
      racer.fetch = async (...args) => {
        const response = await fetchOnce(...args);
        received
          .get(racer)
          .push(JSON.stringify([...response.headers.values()]), await response.clone().text());
        return response;
      };
    }
    const word = await go();
    const byLetter = game === "wordguess";
    const misses = byLetter
      ? [..."abcdefghijklmnopqrstuvwxyz"].filter((letter) => !word.includes(letter))
      : WRONG;
    for (const miss of misses) await play(loser, miss);
    await play(slow, misses[0]);
    await play(slow, "?");
    for (const move of byLetter ? new Set(word) : [word]) await play(winner, move);
    await loser.call(R.leave, { id });
    await loser.call(R.preview, { invitation });
    await loser.call(R.join, { invitation });
    const seen = await look(loser);
    expect(seen.rows.map(({ progress }) => progress.outcome)).toEqual(["won", "lost", "playing"]);
    for (const { next } of streams) while ((await next("race")).data.revision < seen.revision);

    // Field names and the like are English words too, so the values are searched, whole and as tiles.
    const valuesOf = (json) =>
      typeof json === "object" ? Object.values(json ?? {}).flatMap(valuesOf) : [json];
    const ownTerms = `race here left playing won lost bull cow miss finished close ${game}`.split(" ");
    const holdsWord = (texts: string[]) => {
      const values = texts
        .flatMap((text) => valuesOf(JSON.parse(text)))
        .filter((value) => !ownTerms.includes(value));
      const tiles = values.filter((value) => typeof value === "string" && value.length === 1);
      return values.includes(word) || tiles.join("").includes(word);
    };
    const events = streams.map(({ heard }) => JSON.stringify(heard));
    expect([events, received.get(loser), received.get(slow)].map(holdsWord)).toEqual([false, false, false]);
    expect(events.join()).not.toContain(`"${misses[0]}"`);

    await slow.call(R.leave, { id });
    expect((await look(loser)).round.word).toBe(word);
    expect(holdsWord(received.get(loser))).toBe(true);
    for (const { close } of streams) await close();
  },
);

test("other racers get a move as progress only, and outsiders get nothing", async () => {
  const [{ racers, go, play }, other] = [await lobby(2), await lobby(2)];
  const word = await go();
  const [inside, outside] = [await racers[1].events(), await other.racers[1].events()];
  await play(racers[0], word);
  await other.go();
  const isMove = ({ data }) => data?.rows?.[0].progress.moves === 1;
  while (!isMove(await inside.next("race")));
  expect(inside.heard.at(-1).data.rows).toMatchObject([{ seat: 1, progress: { outcome: "won", bulls: 5 } }]);
  while ((await outside.next("race")).data.rows);
  expect(outside.heard.filter(({ data }) => data.id !== other.id)).toEqual([]);
  await Promise.all([inside.close(), outside.close()]);
});

describe("who may not", () => {
  const statuses = async (visitor, id) => [
    await visitor.status(R.look, { id }),
    await visitor.status(R.go, { id, serial: 2 }),
    await visitor.status(R.move, { id, serial: 1, text: WRONG[0] }),
    await visitor.status(R.close, { id }),
    await visitor.status(R.leave, { id }),
  ];
  const OUTSIDERS = {
    "a stranger": [401, async () => api.visitor()],
    "a player of another race": [404, async () => (await lobby(1)).racers[0]],
    "one who has left": [
      404,
      async ({ id, racers: [host], play }) => {
        await play(host, WRONG[1]);
        await host.call(R.leave, { id });
        return host;
      },
    ],
    "a removed device": [
      401,
      async ({ racers: [host] }) => {
        await api.db
          .updateTable("devices")
          .set({ removed: 1 })
          .where("player_id", "=", await host.playerId())
          .execute();
        return host;
      },
    ],
  };

  test.each(Object.entries(OUTSIDERS))("%s sees and changes nothing", async (_, [status, outsiderOf]) => {
    const race = await lobby();
    await race.go();
    const outsider = await outsiderOf(race);
    const before = await race.stored();
    expect(await statuses(outsider, race.id)).toEqual(Array(5).fill(status));
    expect(await outsider.call(R.preview, { invitation: race.invitation })).not.toHaveProperty("id");
    expect(await race.stored()).toEqual(before);
  });

  test("a wrong invitation, or the race's id in its place, is refused", async () => {
    const [{ id }, visitor] = [await lobby(1), api.visitor()];
    const tried = [newSecret(), id].flatMap((invitation) =>
      [R.preview, R.join].map((route) => visitor.status(route, { invitation })),
    );
    expect([...(await Promise.all(tried)), visitor.cookie]).toEqual([404, 404, 400, 400, ""]);
  });

  test("a finished race expires before an abandoned one, and both are swept", async () => {
    const [finished, abandoned] = [await lobby(2, { rounds: 1 }), await lobby(2)];
    const word = await finished.go();
    for (const racer of finished.racers) await finished.play(racer, word);
    api.now += FINISHED_MS;
    const { id, invitation, racers } = finished;
    expect(await statuses(racers[0], id)).toEqual(Array(5).fill(410));
    for (const route of [R.preview, R.join])
      expect(await api.visitor().status(route, { invitation })).toBe(410);
    await api.sweep();
    expect([await finished.stored(), (await abandoned.look()).rows.length]).toEqual([{ racers: [] }, 2]);
    api.now += UNFINISHED_MS;
    await api.sweep();
    expect(await abandoned.stored()).toEqual({ racers: [] });
  });

  test("only the host starts a round, with a rival, and nobody moves before the countdown's end", async () => {
    const { id, invitation, racers } = await lobby(1);
    const [host, guest] = [racers[0], api.visitor()];
    const go = (racer, serial) => racer.status(R.go, { id, serial });
    const move = () => host.status(R.move, { id, serial: 1, text: WRONG[0] });
    expect([await go(host, 1), await move()]).toEqual([409, 409]);
    await guest.call(R.join, { invitation });
    expect([
      await go(guest, 1),
      await go(host, 2),
      await go(host, 1),
      await move(),
      await go(host, 2),
    ]).toEqual([403, 409, 200, 409, 409]);
  });

  test.each([
    { game: "herd" },
    { locale: "../en" },
    { rounds: 11 },
    { seconds: 5 },
    { name: "x".repeat(61) },
  ])("no race is made with %j", async (terms) =>
    expect(await api.visitor().status(R.create, { ...TERMS, ...terms })).toBe(400),
  );

  test("a player's 51st race is refused", async () => {
    const host = api.visitor();
    for (let made = 0; made < 50; made++) await host.call(R.create, TERMS);
    expect(await host.status(R.create, TERMS)).toBe(409);
  });
});

test("the guesses of all are given only between a round's end and the next", async () => {
  const { id, racers, go, play } = await lobby(2);
  const [ann, ben] = racers;
  const word = await go();
  await play(ben, WRONG[0]);
  await play(ann, word);
  expect(await ann.status(R.boards, { id, serial: 1 })).toBe(409);
  await play(ben, word);
  const played = (await ann.call(R.boards, { id, serial: 1 })).racers.map(({ boards: [rows] }) =>
    rows.map((tiles) => tiles.map(({ text }) => text.toLowerCase()).join("")),
  );
  expect(played).toEqual([[word], [WRONG[0], word]]);
  expect(await (await api.visitor().enrol()).status(R.boards, { id, serial: 1 })).toBe(404);
  await go();
  for (const serial of [1, 2]) expect(await ann.status(R.boards, { id, serial })).toBe(409);
});

test("only the host changes the choices, and only before the first round", async () => {
  const { id, racers, go, look } = await lobby(2);
  const choices = { game: "wordguess", rounds: 5, seconds: 60, tieBreak: "tries" };
  expect(await racers[1].status(R.choose, { id, ...choices })).toBe(403);
  expect(await (await api.visitor().enrol()).status(R.choose, { id, ...choices })).toBe(404);
  await racers[0].call(R.choose, { id, ...choices });
  expect(await look(racers[1])).toMatchObject(choices);
  await go();
  expect(await racers[0].status(R.choose, { id, ...choices })).toBe(409);
});

test("of many concurrent joins exactly thirty succeed, and each of their moves counts once", async () => {
  const { invitation, go, play, look, racers } = await lobby(1);
  const crowd = Array.from({ length: 33 }, () => api.visitor());
  const statuses = await Promise.all(crowd.map((one) => one.status(R.join, { invitation, name: "Sam" })));
  expect([...statuses].sort()).toEqual([...Array(29).fill(200), ...Array(4).fill(409)]);
  await go();
  const all = [...racers, ...crowd.filter((_, index) => statuses[index] === 200)];
  await Promise.all(all.flatMap((racer) => [0, 0, 1].map((guess) => play(racer, WRONG[guess]))));
  const { rows } = await look();
  expect(rows.map(({ progress }) => progress.moves)).toEqual(Array(30).fill(2));
  expect(new Set(rows.map(({ name }) => name)).size).toBe(30);
});

test("a repeated join, start or move changes nothing, nor does a move of an earlier round", async () => {
  const { id, invitation, racers, go, play, stored } = await lobby(2);
  const [host, guest] = racers;
  const first = await go();
  for (const racer of racers) await play(racer, first);
  await go();
  await play(host, WRONG[0]);
  await guest.call(R.join, { invitation, name: "Racer 1" });
  const before = await stored();
  await guest.call(R.join, { invitation, name: "Racer 1" });
  await host.call(R.go, { id, serial: 2 });
  await host.call(R.move, { id, serial: 1, text: WRONG[1] });
  expect((await play(host, WRONG[0])).refusal).toEqual({ reason: "repeated" });
  expect((await play(host, "qqqqq")).refusal).toEqual({ reason: "not-a-word" });
  expect(await stored()).toEqual(before);
});

test.each(["leave", "close", "silence", "deletion"])(
  "after the host's %s the next racer becomes the host",
  async (how) => {
    const { id, racers, go, look } = await lobby();
    const [host, next] = racers;
    if (how === "silence") api.now += AWAY_MS;
    else if (how === "deletion")
      await api.db
        .deleteFrom("players")
        .where("id", "=", await host.playerId())
        .execute();
    else await host.call(R[how], { id });
    await go(next);
    expect((await look(next)).board.outcome).toBe("playing");
  },
);

describe("a race with a pack's words", () => {
  const WORDS: [string, string][] = [
    ["ice cream", "cold and sweet"],
    ["doesn’t", "short for two words"],
    ["straße", "a German street"],
  ];

  test("gives each word once, with its clue and signs, and shows the word only afterwards", async () => {
    const packCode = await makePackCode(packOf([], { words: WORDS }));
    const { racers, invitation, go, play, look } = await lobby(2, { packCode, rounds: 3 });
    const preview = await api.visitor().call(R.preview, { invitation });
    expect(preview.pack).toEqual({ title: "Week 3", size: 3 });
    const played = [];
    while (played.length < WORDS.length) {
      const word = await go();
      const letters = word.replace(/[ ’]/, "");
      const { race, refusal } = await play(racers[0], "x".repeat(letters.length));
      expect(refusal).toBeUndefined();
      expect(JSON.stringify(race)).not.toMatch(/ice ?cream|doesn|straße/i);
      expect(race.round.outline.signs.join("")).toBe(/[ ’]/.exec(word)?.[0] ?? "");
      expect(race.round.outline.keys).toEqual(["ß"]);
      played.push([word, race.round.outline.clue]);
      expect((await play(racers[0], "xx")).refusal).toBeDefined();
      for (const racer of racers) expect((await play(racer, letters)).race.board.outcome).toBe("won");
      expect((await look()).round.word).toBe(word);
    }
    expect(played.sort()).toEqual([...WORDS].sort());
  });

  test.each([
    ["zh", "苹果"],
    ["hi", "किताबें"],
    ["ko", "학생"],
    ["he", "בית ספר"],
    ["ru", "apple"],
  ])("is won in %s with %s", async (locale, word) => {
    const packCode = await makePackCode(packOf([word], { locale }));
    const { racers, go, play } = await lobby(2, { locale, packCode });
    await go();
    expect((await play(racers[1], word.replace(" ", ""))).race.board.outcome).toBe("won");
  });

  test("is refused for a damaged code, another language or a word that fits no board", async () => {
    const packs = [packOf(["hund"], { locale: "de" }), packOf(["a"])];
    for (const packCode of ["1abcz", ...(await Promise.all(packs.map(makePackCode)))])
      expect(await api.visitor().status(R.create, { ...TERMS, packCode })).toBe(400);
  });
});
