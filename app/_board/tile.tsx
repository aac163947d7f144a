import type { CSSProperties, ReactNode } from "react";
import type { Mark } from "@/lib/game/score";
import { useSite } from "../_site/site";

type Props = { tile: string | undefined; place: number; mark?: Mark; className?: string };

export function Tile({ tile, place, mark, className = "" }: Props): ReactNode {
  const { letters } = useSite();
  return (
    <span
      data-tile=""
      data-mark={mark}
      className={`tile ${className}`}
      style={{ "--place": place } as CSSProperties}
    >
      {tile && <span>{letters.capital(tile)}</span>}
    </span>
  );
}
