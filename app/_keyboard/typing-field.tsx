import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Input } from "../_game/input";
import { useSite } from "@/components/site/site";
import { useKeyboard } from "@/components/site/use-keyboard";
import { keepFocusInGame } from "@/browser/input/focus";
import { oneLetterAtATime } from "@/browser/input/letter-keys";
import { listenToTyping } from "@/browser/input/typing";

type Props = { byLetter: boolean; press: (input: Input) => void };

/** The text field that IMEs compose in and screen readers type in. It shows only while it holds a composition. */
export function TypingField({ byLetter, press }: Props): ReactNode {
  const { t } = useTranslation();
  const keyboard = useKeyboard();
  const { letters } = useSite();
  const ref = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const field = ref.current;
    if (!field) return;
    const listening = new AbortController();
    listenToTyping(
      { field, keyboard, letters, byLetter, press: byLetter ? oneLetterAtATime(press, letters) : press },
      listening.signal,
    );
    keepFocusInGame(field, listening.signal);
    return () => listening.abort();
  }, [byLetter, keyboard, letters, press]);

  return (
    <input
      ref={ref}
      aria-label={t("board.input")}
      placeholder=" "
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      className="bg-ink text-page pointer-events-none absolute inset-x-0 bottom-1 z-10 mx-auto h-9 w-40 rounded-xl text-center text-lg outline-none placeholder-shown:size-px placeholder-shown:opacity-0"
    />
  );
}
