import { Delete } from "lucide-react";
import { memo, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Keyboard } from "@/lib/language/settings";
import { rowsOf } from "@/lib/letters/keyboard";
import type { Input } from "../_game/session";
import { useSite } from "../_site/site";

type Props = { keyboard: Keyboard; press: (input: Input) => void };

/** Never mirrored: in a right-to-left language it matches the physical keyboard. */
export const ScreenKeyboard = memo(function ScreenKeyboard({ keyboard, press }: Props): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const rows = rowsOf(keyboard);
  const columns = Math.max(...rows.map((row, index) => row.length + (index === rows.length - 1 ? 2.8 : 0)));

  const enter = (
    <button className="key key-wide key-enter" data-key="Enter" onClick={() => press("Enter")}>
      {t("keys.enter")}
    </button>
  );
  const backspace = (
    <button
      className="key key-wide"
      data-key="Backspace"
      aria-label={t("keys.backspace")}
      onClick={() => press("Backspace")}
    >
      <Delete size={20} />
    </button>
  );

  return (
    <div
      role="group"
      aria-label={t("keys.keyboard")}
      dir="ltr"
      className="keyboard"
      style={{ "--rows": rows.length, "--columns": columns } as CSSProperties}
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((row, index) => (
        <div key={index} className="flex justify-center">
          {index === rows.length - 1 && enter}
          {row.map((key) => (
            <button key={key} className="key" data-key={key} onClick={() => press({ text: key })}>
              {/^\p{M}/u.test(key) ? `◌${key}` : letters.capital(key)}
            </button>
          ))}
          {index === rows.length - 1 && backspace}
        </div>
      ))}
    </div>
  );
});
