// The page's game, for React to find when it arrives.
import type { BoardController } from "../board/controller";
import { shared } from "../site/shared";
import type { Display } from "./display";
import type { Session } from "./session";

/** `root` holds the markup that the game has taken over. */
type Running = {
  session?: Session;
  display?: Display;
  controller?: BoardController;
  root?: Element | null;
  hasReact?: boolean;
};

export const running = shared<Running>("game", () => ({}));
