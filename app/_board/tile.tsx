import type { CSSProperties, ReactNode } from "react";
import { useSite } from "../_site/site";

type Props = { tile: string | undefined; place: number; className?: string };

export function Tile({ tile, place, className = "" }: Props): ReactNode {
  const { letters } = useSite();
  return (
    <span data-tile="" className={`tile ${className}`} style={{ "--place": place } as CSSProperties}>
      {tile && <span>{letters.capital(tile)}</span>}
    </span>
  );
}
