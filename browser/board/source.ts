import type { Refusal } from "@/lib/games/definition";
import type { Notes } from "@/lib/games/game";
import type { View } from "@/lib/games/view";
import type { Word } from "@/lib/letters/letters";

/** Nothing, if the move was played. */
export type Verdict = Refusal | undefined;

/** Where a board's game lives: in the store, in a pack, on the server. It deals, judges and saves. */
export type GameSource = {
  /** Names the game. The draft is kept under it, and another name starts the board afresh. */
  id: () => string;
  /** The same object until the game changes. Nothing while there is no game. */
  view: () => View | undefined;
  /** A promise is rejected if the move could not be judged. The source then tells the player why. */
  play: (move: Word) => Verdict | Promise<Verdict>;
  notes: () => Notes | undefined;
  saveNotes: (notes: Notes | undefined) => void;
  /** Whether a verdict is overdue, so that no further move may wait for it. */
  isStalled?: () => boolean;
  subscribe: (listener: () => void) => () => void;
};
