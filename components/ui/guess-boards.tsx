import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Guesses } from "@/lib/games/guesses";

type Tiles = Guesses["boards"][number][number];

/** Under characters, tiles are narrow initials and wide finals. Others are squares, unless their text needs more. */
function Row({ tiles, locale }: { tiles: Tiles; locale: string }): ReactNode {
  const { t } = useTranslation();
  const size = tiles.some(({ sign }) => sign)
    ? "h-[38px] text-[12px] tracking-tighter odd:w-[24px] even:w-[32px]"
    : "h-[26px] min-w-[26px] text-[14px]";
  return (
    <li dir="auto" lang={locale} className="flex flex-wrap justify-center gap-[2px]">
      {tiles.map(({ text, sign, mark }, place) => (
        <span
          key={place}
          role="img"
          aria-label={[sign, text, t(`mark.${mark}`)].filter(Boolean).join(" ")}
          data-mark={mark}
          className={`tile rounded-md border text-center data-[mark=cow]:rounded-full data-[mark=cow]:border-2 ${size}`}
        >
          {sign && <span className="text-[15px]">{sign}</span>}
          {text}
        </span>
      ))}
    </li>
  );
}

/** Somebody else's guesses, with every tile marked. */
export function GuessBoards({ boards, locale }: Guesses & { locale: string }): ReactNode {
  return (
    <div
      translate="no"
      className="mx-auto flex max-w-88 flex-wrap justify-center gap-x-4 gap-y-3 [--row:26px]"
    >
      {boards.map((rows, board) => (
        <ol key={board} className="flex flex-col gap-[2px]">
          {rows.map((tiles, row) => (
            <Row key={row} tiles={tiles} locale={locale} />
          ))}
        </ol>
      ))}
    </div>
  );
}
