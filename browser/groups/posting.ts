// Posting daily results has no queue: the device asks what the server has, and sends the rest. Nothing of a game is
// sent until the server says that the player is in a group.
import { slotOf } from "@/lib/games/game";
import { disputedGames, nextBatch, unpostedGames } from "@/lib/groups/unposted";
import { withGroups } from "@/lib/groups/account-snapshot";
import { GAMES } from "@/lib/history/record-merge";
import { GROUP_LIMITS, GROUP_ROUTES, type PostedGame } from "@/lib/protocol/groups";
import type { OutputOf } from "@/lib/protocol/route";
import { call } from "../api/call";
import { updateSnapshot } from "../api/account-snapshot";
import { listGames } from "../store/entries";
import { store } from "../store/store";
import { awaitSync } from "../sync/when-on";

type HeldResults = OutputOf<typeof GROUP_ROUTES.readHeld>;

async function send(all: readonly PostedGame[]): Promise<void> {
  for (let owed = all; owed.length > 0;) {
    const games = nextBatch(owed, GROUP_LIMITS.gamesInRequest);
    await call(GROUP_ROUTES.postResults, { games }, { keepalive: games.length === 1 });
    owed = owed.filter((game) => !games.includes(game));
  }
}

/** Which of the player's results the server has. Also notes the player's groups. */
export async function readHeldResults(player: string): Promise<HeldResults> {
  const held = await call(GROUP_ROUTES.readHeld, {});
  updateSnapshot((last) => (last.player === player ? withGroups(last, held.groups ?? []) : last));
  return held;
}

export async function postResults(held: HeldResults): Promise<void> {
  if (held.firstDay === undefined) return;
  const { games: records } = await listGames();
  await send(unpostedGames(records, held));
  const disputed = disputedGames(records, held);
  if (disputed.length === 0) return;
  // The server replaces a posted result only with one that sync has delivered.
  await awaitSync();
  await send(disputed);
}

/** A text that changes whenever there may be a new result to post. */
export function finishedGames(): string {
  const games = store.journal.list(GAMES);
  return games
    .filter(({ number, finishedAt }) => number !== undefined && finishedAt !== undefined)
    .map((game) => `${slotOf(game)} ${game.hinted} ${game.finishedAt}`)
    .join();
}
