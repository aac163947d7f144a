import { appendFileSync, writeFileSync } from "node:fs";
import { readGoals, readLanguage } from "@/catalog/folder";
import { inScratchRoot } from "@/test/scratch-root";
import { checkBookings } from "./bookings";
import { checkSchedule, pinSchedule } from "./fingerprint";

const inRoot = inScratchRoot("en");
const GOALS = "apple beach chair dance eagle field grape house party window".split(" ");

function faultsWith(lines) {
  const language = readLanguage("en");
  writeFileSync(inRoot("locales/en/goals.txt"), `${GOALS.join("\n")}\n`);
  pinSchedule(language, readGoals(language), 31);
  appendFileSync(inRoot("locales/en/goals.txt"), lines);
  const goals = readGoals(language);
  return [...checkBookings(language, goals), ...checkSchedule(language, goals)]
    .map(({ message }) => message)
    .join();
}

test("later dates need no new pin", () => {
  expect(
    faultsWith("party\ton 2026-02-01\njolly\tonly on 2026-02-01 herd\nwindow\ton 2026-02-01 wordguess"),
  ).toBe("");
});

test.each([
  ["jolly\tonly on 2026-01-31", /pinned, up to 2026-01-31: jolly/],
  ["jolly\ton 2027-03-01", /write "only on DATE".*: jolly/],
  ["party\ton 2027-03-01\napple\ton 2027-03-01", /more words on one date.*apple on 2027-03-01/],
  ["party\ton 2027-03-01, on 2027-03-01 colors", /one word twice/],
  ["window\ton 2027-03-01", /has 5 letters: window/],
  ["party\ton 2025-03-01", /before puzzle 1/],
  ["jolly\tadded 2026-03-01 retired 2026-04-01 on 2027-03-01", /retired by then/],
])("%j is refused", (lines, message) => expect(faultsWith(lines)).toMatch(message));
