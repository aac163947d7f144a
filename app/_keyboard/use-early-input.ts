import { useEffect } from "react";
import { textOfKey } from "@/lib/letters/keyboard";
import type { Input } from "../_game/input";
import { useSite } from "../_site/site";
import { keyboardOf } from "../_site/use-keyboard";
import { preferences } from "../_site/use-preferences";
import { oneLetterAtATime } from "./letter-keys";

/** Replays what was pressed before the page was running. The session must have started. */
export function useEarlyInput(byLetter: boolean, press: (input: Input) => void): void {
  const site = useSite();
  useEffect(() => {
    const type = byLetter ? oneLetterAtATime(press, site.letters) : press;
    for (const early of window.takeEarlyInput?.() ?? []) {
      if (typeof early === "string") type(early);
      else if ("text" in early) press(early);
      else type({ text: textOfKey(early, keyboardOf(site, preferences()), site.letters) });
    }
  }, [byLetter, press, site]);
}
