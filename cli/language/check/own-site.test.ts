// `language check` on the site of docs/own-site.md, with the dates of docs/adding-a-language.md.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { jest } from "@jest/globals";
import { inScratchRoot } from "@/test/scratch-root";

process.env.WORDHERD_SITE = JSON.stringify({ firstDay: "2027-03-01", games: ["colors", "wordguess"] });
const { checkLanguage } = await import("./check");
delete process.env.WORDHERD_SITE;

const inRoot = inScratchRoot("en");
const GOALS = "apple beach chair dance eagle field grape house party".split(" ");
afterEach(() => jest.useRealTimers());

/** Pins a short list on one day, and checks it with further lines on another. */
function findingsWith(lines, pinned, checked = pinned) {
  const ofGoals = ({ file, warning }) => file === "goals.txt" && !warning;
  const settings = {
    ...JSON.parse(readFileSync(inRoot("locales/en/language.json"), "utf8")),
    otherLengths: undefined,
  };
  writeFileSync(inRoot("locales/en/language.json"), JSON.stringify(settings));
  writeFileSync(inRoot("locales/en/goals.txt"), `${GOALS.join("\n")}\n`);
  writeFileSync(inRoot("locales/en/guesses.txt"), `${GOALS.join("\n")}\njolly\n`);
  jest.useFakeTimers({ now: new Date(`${pinned}T12:00`) });
  expect(checkLanguage("en", { pin: true }).findings.filter(ofGoals)).toEqual([]);
  appendFileSync(inRoot("locales/en/goals.txt"), lines);
  jest.setSystemTime(new Date(`${checked}T12:00`));
  return checkLanguage("en")
    .findings.filter(ofGoals)
    .map(({ message }) => message)
    .join();
}

test.each(["2026-06-01", "2027-02-28", "2027-06-01"])("an `only on` word passes a pin of %s", (pinned) => {
  expect(findingsWith("jolly\tonly on 2027-12-25 colors", pinned)).toBe("");
});

test("the first day's word can be chosen after a pin before that day", () => {
  expect(findingsWith("party\ton 2027-03-01 colors", "2027-01-01")).toBe("");
});

test.each([
  ["party\ton 2027-03-01", /does not offer the game.*colors, wordguess.*party on 2027-03-01 mastermind/],
  ["jolly\tonly on 2027-12-25 herd", /does not offer the game.*jolly on 2027-12-25 herd/],
  ["jolly\ton 2027-12-25 colors", /write "only on DATE"/],
])("%j is reported", (lines, message) => expect(findingsWith(lines, "2027-01-01")).toMatch(message));

test("a past date may be for a game that is no longer offered", () => {
  expect(findingsWith("party\ton 2027-03-01", "2027-01-01", "2027-04-01")).toBe("");
});
