import fc from "fast-check";
import { shared } from "@/test/chats";
import { journalOn } from "@/test/fake-storage";
import { namesOf, playersSheets, showAs } from "./alias";
import { addAliases, readLeague } from "./league-store";
import { makePreview } from "./preview";
import { readChat } from "./read-chat";
import { findSenders } from "./senders";

const sheet = (player: string, days: string) => ({
  version: 1,
  locale: "en",
  game: "mastermind",
  player,
  days,
});
const sheets = [sheet("mum", "1:52"), sheet("Mum", "1:3")];
const merged = showAs(["mum"], "Mum", [], 5);

function stored(...batches) {
  const journal = journalOn();
  for (const batch of batches) addAliases(journal, batch);
  return readLeague(journal).aliases;
}

test("merged names are one player, who can be renamed and separated even by a clock that is behind", () => {
  expect(playersSheets({ sheets, aliases: merged })).toEqual([sheet("Mum", "1:32")]);
  const renamed = stored(merged, showAs(namesOf("Mum", merged), "Eve", merged, 1));
  expect(playersSheets({ sheets, aliases: renamed }).map(({ player }) => player)).toEqual(["Eve"]);
  expect(playersSheets({ sheets, aliases: stored(merged, showAs(["mum"], "mum", merged, 1)) })).toEqual(
    sheets,
  );
});

test("a merge holds for a later chat", async () => {
  const reading = await readChat(`mum — 7:02 PM\n${shared(1, 2)}\n${shared(3, 4)}`, { today: 9 });
  const preview = makePreview({ sheets: [sheets[1]], aliases: merged }, findSenders(reading, reading.names));
  expect(preview).toMatchObject({ fresh: [sheet("mum", "3:4")], added: 1, known: 1 });
});

test("aliases merge alike in any order, and twice", () => {
  const name = fc.constantFrom("a", "b", "c");
  const list = fc.array(fc.record({ version: fc.constant(1), name, player: name, changedAt: fc.nat(3) }));
  fc.assert(
    fc.property(list, list, (one, other) => void expect(stored(one, other, one)).toEqual(stored(other, one))),
  );
});
