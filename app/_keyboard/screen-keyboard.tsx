import { ArrowBigUp, Delete } from "lucide-react";
import { memo, useState, type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Mark } from "@/lib/games/score";
import { rowsOf } from "@/lib/letters/keyboard";
import { identity } from "@/lib/letters/letters";
import type { Input } from "../_game/input";
import { useSite } from "@/components/site/site";
import { useKeyboard } from "@/components/site/use-keyboard";
import { usePreferences } from "@/components/site/use-preferences";

type Props = {
  /** What is known of each scoring key. */
  marks?: ReadonlyMap<string, Mark>;
  /** Whether the marks are pencil notes, and so are drawn lightly. */
  pencilled: boolean;
  /** Leaves out Enter, Backspace and the marks that do not score. */
  lettersOnly: boolean;
  press: (input: Input) => void;
};

/** Enter and Backspace are each this many keys wide. */
const WIDE_KEY = 1.4;

/** Never mirrored: in a right-to-left language it matches the physical keyboard. */
export const ScreenKeyboard = memo(function ScreenKeyboard({
  marks,
  pencilled,
  lettersOnly,
  press,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const { enterSide } = usePreferences();
  const keyboard = useKeyboard();
  const [shifted, setShifted] = useState(false);
  const rows = rowsOf(keyboard, shifted && keyboard.secondRows !== undefined)
    .map((row) => row.filter((key) => !lettersOnly || letters.isTile(key)))
    .filter((row) => row.length > 0);
  const hasControls = (row: number): boolean => !lettersOnly && row === rows.length - 1;
  const widths = rows.map((keys, row) => keys.length + (hasControls(row) ? 2 * WIDE_KEY : 0));
  // Shift goes by the first layer's shortest row, so that it stays put when pressed.
  const firstLayer = rowsOf(keyboard)
    .slice(0, -1)
    .map((keys) => keys.length);
  const shiftRow = keyboard.secondRows
    ? Math.min(rows.length - 1, Math.max(0, firstLayer.lastIndexOf(Math.min(...firstLayer))))
    : -1;
  const columns = Math.max(...widths.map((width, row) => width + (row === shiftRow ? 1 : 0)));

  function type(text: string): void {
    press({ text });
    setShifted(false);
  }

  function letterKey(key: string, place: number): ReactNode {
    const mark = marks?.get(identity(letters.read(key)));
    const label = /^\p{M}/u.test(key) ? `◌${key}` : letters.capital(key);
    const meaning = mark && t(lettersOnly && mark === "bull" ? "mark.hit" : `mark.${mark}`);
    return (
      <button
        key={place}
        className={/^\p{L}{2}/u.test(key) ? "key key-digraph" : "key"}
        data-key={key}
        data-mark={mark}
        aria-label={meaning && `${label}, ${meaning}`}
        onClick={() => type(key)}
      >
        {label}
      </button>
    );
  }

  const controls = [
    <button key="Enter" className="key key-wide key-enter" data-key="Enter" onClick={() => press("Enter")}>
      {t("keys.enter")}
    </button>,
    <button
      key="Backspace"
      className="key key-wide"
      data-key="Backspace"
      aria-label={t("keys.backspace")}
      onClick={() => press("Backspace")}
    >
      <Delete size={20} />
    </button>,
  ];
  const [left, right] = enterSide === "left" ? controls : controls.reverse();

  return (
    <div
      role="group"
      aria-label={t("keys.keyboard")}
      dir="ltr"
      translate="no"
      className={`keyboard ${pencilled ? "keyboard-pencilled" : ""}`}
      style={{ "--rows": rows.length, "--columns": columns } as CSSProperties}
      onMouseDown={(event) => event.preventDefault()}
    >
      {rows.map((keys, row) => (
        <div key={row} className="flex justify-center">
          {row === shiftRow && (
            <button
              className="key key-shift"
              data-key="Shift"
              aria-label={t("keys.shift")}
              aria-pressed={shifted}
              onClick={() => setShifted(!shifted)}
            >
              <ArrowBigUp size={18} />
            </button>
          )}
          {hasControls(row) && left}
          {keys.map(letterKey)}
          {hasControls(row) && right}
        </div>
      ))}
    </div>
  );
});
