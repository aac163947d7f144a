import { readLanguage } from "@/catalog/folder";
import { GROUP_ROUTES as R, type PostedGame } from "@/lib/protocol/groups";
import { startApi, type TestApi } from "@/test/api";
import { answersOf, DAY, groupOf, join, makeGroup, post, sheetsOf, win } from "@/test/groups";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
beforeEach(() => void (api.now = Date.parse("2026-12-25T09:59:00Z")));
afterAll(() => api.stop());

async function pair(day = DAY) {
  const [ada, ben] = [api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(ada, "Ada", day);
  return { id, invitation, ada, ben, benId: await join(ben, invitation, "Ben", day) };
}

const lettersOf = (word = "") => [...new Set(readLanguage("en").letters.read(word).keys)];

test("every game is scored by its moves, and survives a restart", async () => {
  const { id, ada, ben } = await pair();
  const wordguess = win(1, { game: "wordguess", moves: lettersOf(answersOf("wordguess")[0]) });
  await post(
    ada,
    win(3),
    win(1, { game: "colors", moves: [], gaveUp: true }),
    wordguess,
    win(5, { game: "herd" }),
  );
  await api.restart();
  expect(await sheetsOf(ben, id)).toEqual([
    "Ada colors 359:-",
    "Ada herd 359:5",
    "Ada mastermind 359:3",
    "Ada wordguess 359:0",
  ]);
  const [{ results = [] } = {}] = (await groupOf(ben, id)).members;
  expect(results).toHaveLength(4);
  expect(results).toContainEqual({ locale: "en", game: "colors" });
  expect(results).toContainEqual({ locale: "en", game: "wordguess", tries: 0 });
});

test.each<[string, Partial<PostedGame>]>([
  ["unfinished", { moves: ["fuzzy"] }],
  ["won with another day's word", { moves: answersOf("mastermind", DAY - 1) }],
  ["with a word that is none", { moves: ["qqqqq", ...answersOf("mastermind")] }],
  ["with a move that is no text", { moves: ["fuzzy\0\n", ...answersOf("mastermind")] }],
  ["played on after its end", { moves: [...answersOf("mastermind"), "fuzzy"] }],
  ["from the archive", { mode: "archive" }],
  ["from before joining", win(1, { number: DAY - 1 })],
  ["of a day that has begun nowhere", win(1, { number: DAY + 1 })],
  ["of a day in a thousand years", { number: 365_000 }],
  ["in a language that the site lacks", { locale: "xx" }],
])("a game %s is refused, and spoils no other", async (_, change) => {
  const { id, ada } = await pair();
  const { refused } = await post(ada, { ...win(1), ...change });
  expect([refused, await sheetsOf(ada, id)]).toEqual([1, []]);
  await post(ada, { ...win(1), ...change, locale: "en", number: 365_000 }, win(2));
  expect(await sheetsOf(ada, id)).toEqual(["Ada mastermind 359:2"]);
});

test("a day's results are accepted from when it begins in any time zone, with no end", async () => {
  const { id, ada } = await pair(DAY - 1);
  api.now += 60_000;
  await post(ada, win(2, { number: DAY + 1 }));
  api.now += 9 * 86_400_000;
  await post(ada, win(3, { number: DAY - 1 }));
  expect(await sheetsOf(ada, id)).toEqual(["Ada mastermind 358:3.2"]);
});

test("the first result stands, also against one at the same moment", async () => {
  const { id, ada } = await pair();
  await Promise.all([post(ada, win(4), win(1)), post(ada, win(4)), post(ada, win(2, { game: "colors" }))]);
  await post(ada, win(1));
  expect(await sheetsOf(ada, id)).toEqual(["Ada colors 359:2", "Ada mastermind 359:4"]);
});

test("a hinted result never counts, even if the hint is reported later", async () => {
  const { id, ada } = await pair();
  await post(ada, win(2), win(2, { game: "colors", hinted: true }));
  await post(ada, win(2, { hinted: true }), win(2, { game: "colors" }), win(2));
  expect(await sheetsOf(ada, id)).toEqual([]);
  expect((await groupOf(ada, id)).members[0]?.results).toEqual([]);
  expect((await ada.call(R.readHeld, {})).sheets).toContainEqual({
    locale: "en",
    game: "colors",
    days: "",
    hinted: "359:2",
  });
});

test("nothing is kept for a player in no group", async () => {
  const loner = await api.visitor().enrol();
  expect(await post(loner, win(1))).toEqual({ refused: 1 });
  expect(await loner.call(R.readHeld, {})).toEqual({ sheets: [] });
});

test("a group sees nothing from before a member joined it", async () => {
  const { ada } = await pair(DAY - 5);
  await post(ada, win(2, { number: DAY - 3 }), win(3));
  const cy = api.visitor();
  await makeGroup(cy, "Cy", DAY - 5);
  await post(cy, win(1, { number: DAY - 3 }));
  const { id, invitation } = await makeGroup(cy, "Cy");
  // Not even with a clock that is far behind.
  const member = await join(ada, invitation, "Ada", 1);
  expect(await sheetsOf(cy, id)).toEqual(["Ada mastermind 359:3"]);
  expect((await groupOf(cy, id, DAY - 3)).members.flatMap(({ results }) => results)).toEqual([]);
  expect(await cy.status(R.readGuesses, { id, member, locale: "en", game: "mastermind", day: "356" })).toBe(
    404,
  );
});

test("each language has its own table, and a request has one language and 100 games", async () => {
  const { id, ada, ben } = await pair();
  await post(ada, win(2));
  await post(ben, win(1, { locale: "fi" }));
  expect(await sheetsOf(ada, id, "fi")).toEqual(["Ben mastermind 359:1"]);
  expect((await ada.call(R.readSheets, { id, locale: "en" })).locales).toEqual(["en", "fi"]);
  expect(await ada.status(R.postResults, { games: [win(1), win(1, { locale: "fi" })] })).toBe(400);
  expect(await ada.status(R.postResults, { games: Array(101).fill(win(1)) })).toBe(400);
});

test("guesses show only after finishing that very puzzle", async () => {
  const { id, ada, ben, benId } = await pair(DAY - 1);
  await post(ben, win(2));
  const asked = { id, member: benId, locale: "en", game: "mastermind", day: String(DAY) } as const;
  await post(ada, win(1, { game: "colors" }), win(1, { number: DAY - 1 }), win(1, { moves: ["fuzzy"] }));
  await post(ada, win(1, { locale: "fi" }));
  expect(await ada.status(R.readGuesses, asked)).toBe(403);
  const seen = [await groupOf(ada, id), await ada.call(R.readSheets, { id, locale: "en" })];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(win(2).moves.join("|"), "i"));

  await post(ada, win(1, { hinted: true }));
  const [rows = []] = (await ada.call(R.readGuesses, asked)).boards;
  expect(rows.map((row) => row.map(({ text }) => text.toLowerCase()).join(""))).toEqual(win(2).moves);
  expect(rows[1]?.map(({ mark }) => mark)).toEqual(Array(5).fill("bull"));
});

test("a language is named once, however many sheets it has", async () => {
  const owner = api.visitor();
  const { id } = await makeGroup(owner);
  await post(owner, win(2), win(2, { game: "colors" }));
  expect(await owner.call(R.readSheets, { id, locale: "fr" })).toEqual({ locales: ["en"], sheets: [] });
});
