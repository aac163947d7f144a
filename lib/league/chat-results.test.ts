import { previewOf as read } from "@/test/read-chat";

const ADA =
  "Wordherd EN 359 · Mastermind 5/10 · Colors 1/6* · Wordguess 0/8 · Herd 8/9\nhttps://example.org/en/today";
const BO = "Wordherd EN 359 · Wordguess 2/8 · Herd X/9";

const credits = ({ sheets }) => sheets.map(({ player, game, days }) => `${player} ${game} ${days}`);

test.each([
  (name, text) => `12/25/26, 7:02 PM - ${name}: ${text}`,
  (name, text) => `[25.12.26, 19:02:11] ${name}: ${text}`,
  (name, text) => `${name}, [25.12.2026 19:02]\n${text}\n`,
  (name, text) => `${name} — Today at 7:02 PM\n${text}`,
  (name, text) => `${name}  7:02 PM\n${text}`,
  (name, text) => `${name}:\n${text}\n`,
])("every result of a day's line goes to its sender, in chat %#", async (message) => {
  const reading = await read([message("Ada", ADA), message("Bo", BO)].join("\n"));
  expect(credits(reading)).toEqual([
    "Ada mastermind 359:5",
    "Ada colors 359:1",
    "Ada wordguess 359:0",
    "Ada herd 359:8",
    "Bo wordguess 359:2",
    "Bo herd 359:-",
  ]);
  expect(reading).toMatchObject({ unsureCount: 0, skippedCount: 0, otherGames: [] });
});

test("a day's line may repeat a single result, but one that disagrees with it is somebody else's", async () => {
  const start = "12/25/26, 7:02 PM - Ada: Wordherd Colors EN 359 1/6*\n🟩🟩🟩🟩🟩\n";
  expect(await read(start + ADA)).toMatchObject({ found: 5, unsureCount: 0 });
  const reading = await read(`${start}Wordherd EN 359 · Mastermind 4/10 · Colors 3/6 · Herd 7/9`);
  expect([credits(reading), reading.unsureCount]).toEqual([["Ada colors 359:1"], 3]);
});

test("a line with no sender is one person's, and a quoted one is not", async () => {
  expect(await read(ADA)).toMatchObject({ found: 0, unsureCount: 4, isOnePerson: true });
  expect(await read(`12/25/26, 7:02 PM - Ada: look\n> ${BO}`)).toMatchObject({ found: 0, unsureCount: 2 });
});

test("nonsense in a day's line is skipped, each result for its own reason", async () => {
  const lines = ["359 · Colors 7/6 · Herd 8/9", "400 · Colors 3/6", "0 · Colors 3/6"];
  const reading = await read(lines.map((line) => `12/25/26, 7:02 PM - Ada: Wordherd EN ${line}`).join("\n"));
  expect(credits(reading)).toEqual(["Ada herd 359:8"]);
  expect(reading.skipped.map(({ header, reason }) => `${header}: ${reason}`)).toEqual([
    "Wordherd EN 359 · Colors 7/6: impossible",
    "Wordherd EN 400 · Colors 3/6: future-day",
    "Wordherd EN 0 · Colors 3/6: bad-day",
  ]);
});

test("an archive result is skipped, alone or in a day's line, and takes no day from the daily one", async () => {
  const texts = [
    "Wordherd Colors EN 358 1/6 archive\n\n🟩🟩🟩🟩🟩",
    "Wordherd Colors EN 358 2/6\n\n🟩⬜⬜⬜⬜\n🟩🟩🟩🟩🟩",
    "Wordherd EN 359 · Colors 3/6* archive · Herd 8/9",
  ];
  const reading = await read(texts.map((text) => `12/25/26, 7:02 PM - Ada: ${text}`).join("\n"));
  expect(credits(reading)).toEqual(["Ada colors 358:2", "Ada herd 359:8"]);
  expect(reading.skipped.map(({ header, reason }) => `${header}: ${reason}`)).toEqual([
    "Wordherd Colors EN 358 1/6 archive: archive",
    "Wordherd EN 359 · Colors 3/6* archive: archive",
  ]);
});
