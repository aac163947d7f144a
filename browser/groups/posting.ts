// Daily results post themselves: the device asks what the server has, and sends the rest. Until the server says
// that the player is in a group, nothing of a game is sent.
import { slotOf } from "@/lib/games/game";
import { disputedGames, nextBatch, unpostedGames } from "@/lib/groups/unposted";
import { withGroups } from "@/lib/groups/account-snapshot";
import { isOfKind } from "@/lib/history/kind";
import type { GameRecord } from "@/lib/history/record";
import { GAMES } from "@/lib/history/record-merge";
import {
  GROUP_LIMITS,
  GROUP_ROUTES,
  GROUP_TOPIC,
  type GroupNews,
  type PostedGame,
} from "@/lib/protocol/groups";
import { account } from "../api/account";
import { call } from "../api/call";
import { listen } from "../api/live";
import { updateSnapshot } from "../api/account-snapshot";
import { listEntries } from "../store/entries";
import { store } from "../store/store";
import { awaitSync } from "../sync/when-on";
import { Refresher } from "./refresher";

const nameOf = (game: GameRecord): string => `${slotOf(game)} ${game.hinted} ${game.finishedAt}`;

let stopListening: (() => void) | undefined;

/** A stream that opens again may be that of a server with an older backup. */
function listenIf(isMember: boolean): void {
  if (isMember)
    stopListening ??= listen(GROUP_TOPIC, (news) => (news as GroupNews | undefined)?.member ?? postResults());
  else {
    stopListening?.();
    stopListening = undefined;
  }
}

async function send(all: readonly PostedGame[]): Promise<void> {
  for (let owed = all; owed.length > 0;) {
    const games = nextBatch(owed, GROUP_LIMITS.gamesInRequest);
    await call(GROUP_ROUTES.postResults, { games }, { keepalive: games.length === 1 });
    owed = owed.filter((game) => !games.includes(game));
  }
}

async function post(): Promise<void> {
  const { player } = account.getState();
  const held = player ? await call(GROUP_ROUTES.readHeld, {}) : undefined;
  if (held) updateSnapshot((last) => (last.player === player ? withGroups(last, held.groups ?? []) : last));
  listenIf(held?.firstDay !== undefined);
  if (held?.firstDay === undefined) return;
  const { entries } = await listEntries(GAMES.prefix);
  const records = [...entries].flatMap(([key, json]) => (isOfKind(GAMES, key, json) ? json : []));
  await send(unpostedGames(records, held));
  const disputed = disputedGames(records, held);
  if (disputed.length === 0) return;
  // The server takes another play only once it is the synced one.
  await awaitSync();
  await send(disputed);
}

export const postResults = new Refresher(post).ask;

function finishedGames(): string {
  const games = store.journal.list(GAMES);
  return games
    .filter(({ number, finishedAt }) => number !== undefined && finishedAt !== undefined)
    .map(nameOf)
    .join();
}

/** Returns the function that stops it. */
export function startPosting(): () => void {
  let finished = finishedGames();
  const unsubscribe = store.subscribe(() => {
    const before = finished;
    finished = finishedGames();
    if (finished !== before) postResults();
  });
  addEventListener("online", postResults);
  postResults();
  return () => {
    unsubscribe();
    removeEventListener("online", postResults);
    listenIf(false);
  };
}
