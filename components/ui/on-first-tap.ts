import type { MouseEventHandler } from "react";

/** A click handler that ignores the second tap of a double tap, wherever the first one landed. */
export function onFirstTap(act: () => unknown): MouseEventHandler {
  return ({ detail: taps }) => {
    if (taps < 2) act();
  };
}
