import { useEffect, useRef, type ReactNode } from "react";
import type { Refusal } from "@/lib/games/game";
import type { Draft } from "@/lib/letters/draft";
import { useSite } from "@/components/site/site";
import { Numeral } from "./numeral";
import { ScoreBadges } from "./score-badges";
import { Tile } from "./tile";

type Props = {
  number: number;
  draft: Draft;
  length: number;
  refusal?: Refusal;
  counted: boolean;
  onPick: (place: number) => void;
};

export function DraftRow({ number, draft, length, refusal, counted, onPick }: Props): ReactNode {
  const { letters } = useSite();
  const tiles = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!refusal || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    tiles.current?.animate({ translate: ["0", "-4px", "4px", "-4px", "4px", "0"] }, 300);
  }, [refusal]);

  return (
    <li data-row={number} className="row">
      <span className="row-number">
        <Numeral of={number} />
      </span>
      <span ref={tiles} className="tiles">
        {Array.from({ length }, (_, place) => (
          <Tile
            key={place}
            tile={
              (place === draft.cursor && draft.pending) ||
              letters.shape(draft.tiles[place] ?? "", place === length - 1)
            }
            place={place}
            className={`tile-draft ${draft.tiles[place] ? "tile-typed" : ""} ${place === draft.cursor ? "tile-cursor" : ""}`}
            aria-label={`${place + 1}: ${draft.tiles[place] || "_"}`}
            tabIndex={-1}
            onClick={() => onPick(place)}
          />
        ))}
      </span>
      {counted && <ScoreBadges />}
    </li>
  );
}
