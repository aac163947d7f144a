import { SCORE_DAYS, SCORE_ROUTES } from "@/lib/protocol/scores";
import { startApi, type TestApi } from "@/test/api";
import { RATES } from "./api/rates";
import { languageOf } from "./words/words";

const { read, add } = SCORE_ROUTES;
const PUZZLE = { locale: "en", game: "colors", day: "359", difficulty: "normal" } as const;

let api: TestApi;
let receipts = 0;
beforeEach(async () => void (api = await startApi({ proxies: 1 })));
afterEach(() => api.stop());

const from = (address: string) => Object.assign(api.visitor(), { headers: { "x-forwarded-for": address } });
const score = (fields = {}) => ({ ...PUZZLE, tries: 4, receipt: ++receipts, ...fields });
const addOne = (fields = {}) => from(`player ${receipts}`).call(add, score(fields));

test("the distribution shows from 20 results on, of one puzzle at one difficulty", async () => {
  for (const other of [{ difficulty: "hard" }, { day: "358" }, { locale: "de" }, { game: "mastermind" }])
    await addOne(other);
  for (let total = 1; total < 20; total++)
    expect(await addOne({ tries: total <= 5 ? 2 : 4 })).toEqual({ total, isCounted: true });
  const wins = [0, 0, 5, 0, 14];
  expect(await addOne({ tries: undefined })).toEqual({ total: 20, wins, isCounted: true });
  expect(await api.visitor().call(read, PUZZLE)).toEqual({ total: 20, wins, isCounted: false });
});

test("a receipt counts once, also from two addresses at once, and nothing else is kept", async () => {
  const input = score();
  const responses = await Promise.all(
    ["phone", "laptop", "phone"].map((address) => from(address).send(add, input)),
  );
  for (const response of responses)
    expect([response.status, response.headers.has("set-cookie")]).toEqual([200, false]);
  await from("phone").call(add, { ...input, tries: 5 });
  expect(await api.db.selectFrom("scores").selectAll().execute()).toEqual([{ ...input, day: 359, tries: 5 }]);
});

test("one address counts ten times in a puzzle, is told so, and can still read and repeat", async () => {
  const [school, first] = [from("school"), score()];
  await school.call(add, first);
  const answers = await Promise.all(Array.from({ length: 30 }, () => school.call(add, score())));
  expect(answers.filter(({ isCounted }) => isCounted)).toHaveLength(RATES.score.points - 1);
  expect(await school.call(add, first)).toEqual({ total: 10, isCounted: true });
  expect(await school.call(add, score({ difficulty: "hard" }))).toEqual({ total: 0, isCounted: false });
  expect(await school.call(add, score({ day: "358" }))).toEqual({ total: 1, isCounted: true });
});

test("only a score that the puzzle allows is taken", async () => {
  const { colors, wordguess } = languageOf("en").settings.tries;
  for (const [fields, status] of [
    [{ tries: 0 }, 400],
    [{ tries: colors }, 200],
    [{ tries: colors + 1 }, 400],
    [{ tries: 1.5 }, 400],
    [{ game: "herd", tries: 3 }, 400],
    [{ game: "herd", tries: colors + 3 }, 200],
    [{ game: "wordguess", tries: 0 }, 200],
    [{ game: "wordguess", tries: wordguess - 1 }, 200],
    [{ game: "wordguess", tries: wordguess }, 400],
    [{ game: "chess" }, 400],
    [{ locale: "xx" }, 400],
    [{ day: "360" }, 200],
    [{ day: "361" }, 400],
    [{ day: "353" }, 410],
  ])
    expect([fields, await api.visitor().status(add, score(fields))]).toEqual([fields, status]);
});

test("old days are deleted", async () => {
  for (const day of ["359", "360"]) await addOne({ day });
  api.now += (SCORE_DAYS - 1) * 86_400_000;
  await api.sweep();
  expect(await api.db.selectFrom("scores").select("day").execute()).toEqual([{ day: 360 }]);
});
