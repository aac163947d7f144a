// The page's game, for React to find when it arrives.
import { shared } from "../site/shared";
import type { Session } from "./session";

/** `root` holds the markup that the game has taken over. */
export const running = shared<{ session?: Session; root?: Element | null; hasReact?: boolean }>(
  "game",
  () => ({}),
);
