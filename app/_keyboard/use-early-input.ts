import { useEffect } from "react";
import { textOfKey } from "@/lib/letters/keyboard";
import type { Input } from "../_game/input";
import { useSite } from "@/components/site/site";
import { keyboardOf } from "@/components/site/use-keyboard";
import { preferences } from "@/components/site/use-preferences";
import { oneLetterAtATime } from "@/browser/input/letter-keys";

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
