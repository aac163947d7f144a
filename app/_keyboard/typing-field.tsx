import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Input } from "../_game/input";
import { useSite } from "../_site/site";
import { useKeyboard } from "../_site/use-keyboard";
import { keepFocusInGame } from "./focus";
import { listenToTyping } from "./typing";

/** The unseen text field that IMEs compose in and screen readers type in. */
export function TypingField({ press }: { press: (input: Input) => void }): ReactNode {
  const { t } = useTranslation();
  const keyboard = useKeyboard();
  const { letters } = useSite();
  const ref = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const field = ref.current;
    if (!field) return;
    const listening = new AbortController();
    listenToTyping({ field, keyboard, letters, press }, listening.signal);
    keepFocusInGame(field, listening.signal);
    return () => listening.abort();
  }, [keyboard, letters, press]);

  return (
    <input
      ref={ref}
      aria-label={t("board.input")}
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      className="pointer-events-none absolute start-1/2 top-1/2 size-px text-base opacity-0"
    />
  );
}
