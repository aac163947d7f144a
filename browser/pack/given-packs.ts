// The packs of the player's groups. Posting has no queue: the server says which results it has, and gets the rest.
import { isOpen } from "@/lib/pack/marks";
import { GROUP_TOPIC, type GroupNews } from "@/lib/protocol/groups";
import {
  PACK_ROUTES,
  PACK_TOPIC,
  SERVED_PACK_LIMITS,
  type Given,
  type PostedPlay,
} from "@/lib/protocol/packs";
import { call } from "../api/call";
import { listen } from "../api/live";
import { Refresher } from "../groups/refresher";
import { store } from "../store/store";
import { keptPack } from "./kept-packs";

function owedPlays({ id, marks }: Given): PostedPlay[] {
  return Object.entries(keptPack(id)?.first ?? {}).flatMap(([index, { result, moves }]) =>
    result && isOpen(marks, Number(index)) ? { index: Number(index), moves } : [],
  );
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
}

/** Shows the packs and posts their results, until `stop` is called. */
export function followGivenPacks(show: (packs: Given[]) => void): { refresh: () => void; stop: () => void } {
  let packs: Given[] = [];
  const countOwed = (): number => packs.flatMap(owedPlays).length;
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
