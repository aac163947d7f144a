// The packs of the player's groups. Posting has no queue: the server says which results it has, and gets the rest.
import { correctedMarks } from "@/lib/groups/pack-marks";
import { isOpen } from "@/lib/pack/marks";
import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import {
  PACK_ROUTES,
  PACK_TOPIC,
  SERVED_PACK_LIMITS,
  type Given,
  type PostedPlay,
} from "@/lib/protocol/packs";
import { account } from "../api/account";
import { call } from "../api/call";
import { listen } from "../api/live";
import { Refresher } from "../groups/refresher";
import { store } from "../store/store";
import { awaitSync } from "../sync/when-on";
import { keptPack } from "./kept-packs";

function owedPlays({ id, marks }: Given): PostedPlay[] {
  return Object.entries(keptPack(id)?.first ?? {}).flatMap(([index, { result, moves }]) =>
    result && isOpen(marks, Number(index)) ? { index: Number(index), moves } : [],
  );
}

/** Whether the group has another result of a word, as one from another synced device. */
function isDisputed({ id, marks }: Given): boolean {
  return account.getState().sync === true && correctedMarks(marks, keptPack(id)) !== marks;
}

async function post(given: Given): Promise<void> {
  for (const owed = owedPlays(given); owed.length > 0;) {
    const plays = owed.splice(0, SERVED_PACK_LIMITS.playsInRequest);
    await call(
      PACK_ROUTES.postPlays,
      { id: given.group, pack: given.id, plays },
      { keepalive: plays.length === 1 },
    );
  }
  if (!isDisputed(given)) return;
  await awaitSync();
  await call(PACK_ROUTES.followSync, { id: given.group, pack: given.id });
}

/** Shows the packs and posts their results, until `stop` is called. */
export function followGivenPacks(show: (packs: Given[]) => void): { refresh: () => void; stop: () => void } {
  let packs: Given[] = [];
  const countOwed = (): number => packs.flatMap(owedPlays).length + packs.filter(isDisputed).length;
  let owed = 0;
  const refresher = new Refresher(async () => {
    ({ packs } = await call(PACK_ROUTES.listGiven, {}));
    show(packs);
    owed = countOwed();
    for (const given of packs) await post(given);
  });
  const stops = [
    listen(PACK_TOPIC, refresher.ask),
    listen(GROUP_TOPIC, (news) => (news as GroupNews | undefined)?.member ?? refresher.ask()),
    store.subscribe(() => countOwed() !== owed && refresher.ask()),
    () => refresher.stop(),
  ];
  refresher.ask();
  return { refresh: refresher.ask, stop: () => stops.forEach((stop) => stop()) };
}
