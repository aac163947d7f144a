// Crowds, first uses and the costliest single inputs, each for a server of its own.
import { listLocales } from "@/catalog/folder";
import type { StoreEntry } from "@/lib/history/kind";
import { makePackCode } from "@/lib/pack/code";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import { chinesePack, FIRST_DAY, games, upload } from "@/test/every-route";
import { makeGroup, win } from "@/test/groups";
import { startSync } from "@/test/sync";
import type { Visitor } from "@/test/visitor";
import type { Instance } from "./instance";

/** `prepare` gives the work to measure, which says how it was answered. */
type Crowd = {
  name: string;
  env?: Record<string, string>;
  prepare: (instance: Instance) => Promise<() => Promise<string>>;
};

function tally(statuses: number[]): string {
  return [...new Set(statuses)]
    .map((status) => `${statuses.filter((each) => each === status).length} × ${status}`)
    .join(", ");
}

async function syncing({ visitor }: Instance, count: number): Promise<Visitor[]> {
  const devices = Array.from({ length: count }, visitor);
  for (const device of devices) await startSync(device);
  return devices;
}

async function allSend(devices: Visitor[], entries: StoreEntry[]): Promise<string> {
  return tally(await Promise.all(devices.map((device) => device.status(SYNC_ROUTES.exchange, { entries }))));
}

/** Three entries near their limit of size are stored, and then merged with others. */
function merging(name: string, entryOf: (player: string, side: number) => StoreEntry): Crowd {
  const entries = (side: number): StoreEntry[] => ["a", "b", "c"].map((player) => entryOf(player, side));
  return {
    name,
    async prepare(instance) {
      const devices = await syncing(instance, 1);
      await allSend(devices, entries(1));
      return () => allSend(devices, entries(2));
    },
  };
}

const sheetOf = (player: string, more: object): StoreEntry => [
  `league:en/colors/${player}`,
  { version: 1, locale: "en", game: "colors", player, days: "1:1", ...more },
];

export const CROWDS: Crowd[] = [
  {
    name: "every language's first race and result; target 250 MB",
    async prepare({ visitor }) {
      const players = listLocales().map((locale) => ({
        locale,
        player: visitor(),
        game: win(1, { locale, number: FIRST_DAY }),
      }));
      for (const { player } of players) await makeGroup(player, "Ada", FIRST_DAY);
      return async () => {
        const statuses: number[] = [];
        for (const { locale, player, game } of players) {
          statuses.push(await player.status(GROUP_ROUTES.postResults, { games: [game] }));
          statuses.push(
            await player.status(RACE_ROUTES.create, { locale, game: "wordguess", rounds: 1, seconds: 60 }),
          );
        }
        return tally(statuses);
      };
    },
  },
  {
    name: "100 devices read their first page",
    async prepare(instance) {
      const devices = await syncing(instance, 100);
      for (const device of devices) await upload(device, games(2500, 5));
      return () => allSend(devices, []);
    },
  },
  {
    name: "150 devices send 1,000 games, 128 MB heap",
    env: { NODE_OPTIONS: "--max-old-space-size=128" },
    async prepare(instance) {
      const devices = await syncing(instance, 150);
      return () => allSend(devices, games(1000, 8));
    },
  },
  {
    name: "a pack of 500 words with 49 dashes each",
    async prepare({ visitor }) {
      const [owner, pack] = [visitor(), chinesePack(500, "Dashes")];
      const { id } = await makeGroup(owner, "Ada", FIRST_DAY);
      const dashed = (text: string): string => [...text.replaceAll("-", "").repeat(4)].slice(0, 50).join("-");
      const code = await makePackCode({ ...pack, words: pack.words.map(([text]) => [dashed(text), ""]) });
      return async () => tally([await owner.status(PACK_ROUTES.givePack, { id, code })]);
    },
  },
  merging("league sheets of 99,999 days", (player, side) =>
    sheetOf(player, { days: `1:${String(side).repeat(99_999)}` }),
  ),
  merging("entries of 20,000 unknown fields", (player, side) =>
    sheetOf(player, Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`f${index}`, side]))),
  ),
  merging("entries of 80,000 objects", (player, side) =>
    sheetOf(player, { list: [side, ...Array<object>(80_000).fill({})] }),
  ),
];
