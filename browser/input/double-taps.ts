// The second half of a double tap must not press whatever the first half has put under the finger.
import { shared } from "../site/shared";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

type Tap = { event: MouseEvent; control: HTMLElement | null; action?: string; isOnBoard: boolean };

function tapOf(event: MouseEvent): Tap {
  const control = (event.target as Element).closest<HTMLElement>("button, a, label, dialog");
  return { event, control, action: control?.dataset.do, isOnBoard: !!control?.matches(".key, .tile") };
}

function isUnmeant(first: Tap | undefined, second: Tap, isTouch: boolean): boolean {
  const [a, b] = [first?.event, second.event];
  // Safari does not count taps.
  const isQuick =
    isTouch &&
    a &&
    b.timeStamp - a.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(b.x - a.x, b.y - a.y) < DOUBLE_TAP_PX;
  if (!first || (b.detail < 2 && !isQuick)) return false;
  if (first.control === second.control && first.action === second.action)
    return !!second.control?.closest("[data-once]");
  // Fast typing goes from one key to the next.
  return !first.isOnBoard;
}

/** Guards the whole page. Within `data-once`, a double tap on one button also counts once. */
export function guardDoubleTaps(): void {
  shared("double-taps", () => {
    let first: Tap | undefined;
    let isTouch = false;
    let isDropped = false;
    function drop(event: MouseEvent): void {
      // A click made by a key or a screen reader has no count.
      if (!isDropped || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
    addEventListener(
      "mousedown",
      (event) => {
        const tap = tapOf(event);
        isDropped = isUnmeant(first, tap, isTouch);
        if (!isDropped) first = tap;
        drop(event);
      },
      true,
    );
    addEventListener("click", drop, true);
    return true;
  });
}
