// A board's controller on a game in memory, for tests without a page.
import { BoardController, type ControllerOptions } from "@/browser/board/controller";
import type { GameSource } from "@/browser/board/source";
import type { Lexicon } from "@/lib/games/definition";
import type { Game } from "@/lib/games/game";
import type { Input } from "@/lib/games/input";
import { play, view } from "@/lib/games/play";
import type { Word } from "@/lib/letters/letters";

const NAMED_KEYS: Record<string, Input> = { "\n": "Enter", "\b": "Backspace", "\x7f": "Clear" };
let boards = 0;

/** If `isSlow`, each verdict waits for `answer()`. */
export function boardOn(
  start: Game,
  lexicon: Lexicon,
  { isSlow = false, ...options }: Partial<ControllerOptions> & { isSlow?: boolean } = {},
) {
  const listeners = new Set<() => void>();
  const unanswered: { resolve: () => void; reject: () => void }[] = [];
  const world = { id: `test/${++boards}`, game: start, isStalled: false };
  function change(changes: Partial<typeof world>) {
    Object.assign(world, changes);
    listeners.forEach((listener) => listener());
  }
  function judge(move: Word) {
    const played = play(world.game, move, lexicon);
    return "refusal" in played ? played.refusal : void change(played);
  }
  const source: GameSource = {
    id: () => world.id,
    view: () => view(world.game),
    play: (move) =>
      isSlow
        ? new Promise<void>((resolve, reject) => unanswered.push({ resolve, reject })).then(() => judge(move))
        : judge(move),
    notes: () => world.game.notes,
    saveNotes: (notes) => change({ game: { ...world.game, notes } }),
    isStalled: () => world.isStalled,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
  const mount = () => new BoardController(source, { game: start.puzzle.game, ...lexicon, ...options });
  const controller = mount();
  controller.connect();

  async function settle(how: "resolve" | "reject") {
    unanswered.shift()?.[how]();
    for (let turn = 0; turn < 3; turn++) await Promise.resolve();
  }
  const board = {
    controller,
    world,
    change,
    reloaded: mount,
    /** Physical keys. `\n` is Enter, `\b` Backspace and `\x7f` Ctrl+Backspace. */
    type(keys: Iterable<string>, via: "key" | "tap" = "key") {
      for (const key of keys) controller.press(NAMED_KEYS[key] ?? { text: key, via });
      return board;
    },
    answer: () => settle("resolve"),
    fail: () => settle("reject"),
    async answerAll() {
      while (unanswered.length > 0) await settle("resolve");
    },
    moves: () => world.game.moves.map(({ spelling }) => spelling),
    draft: () => controller.state.draft.tiles.join(""),
  };
  return board;
}
