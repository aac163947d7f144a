import { useEffect, useRef, type ReactNode } from "react";
import type { Keyboard } from "@/lib/language/settings";
import type { Input } from "../_game/session";
import { useSite } from "../_site/site";
import { keepFocusInGame } from "./focus";
import { listenToTyping } from "./typing";

type Props = { label: string; keyboard: Keyboard; press: (input: Input) => void };

/** The unseen text field that IMEs compose in and screen readers type in. */
export function TypingField({ label, keyboard, press }: Props): ReactNode {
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
      aria-label={label}
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      className="pointer-events-none absolute start-1/2 top-1/2 size-px text-base opacity-0"
    />
  );
}
