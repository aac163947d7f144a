import { useEffect } from "react";
import { textOfKey } from "@/lib/letters/keyboard";
import type { Input } from "../_game/input";
import { useSite } from "../_site/site";
import { useKeyboard } from "../_site/use-keyboard";

/** Replays what was pressed before the page was running. The session must have started. */
export function useEarlyInput(press: (input: Input) => void): void {
  const { letters } = useSite();
  const keyboard = useKeyboard();
  useEffect(() => {
    for (const early of window.takeEarlyInput?.() ?? []) {
      press(
        typeof early === "object" && "code" in early ? { text: textOfKey(early, keyboard, letters) } : early,
      );
    }
  }, [press, keyboard, letters]);
}
