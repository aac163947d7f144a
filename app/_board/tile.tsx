import type { ComponentProps, CSSProperties, ReactNode } from "react";
import type { Mark } from "@/lib/games/score";
import { useSite } from "@/components/site/site";

type Props = { tile: string | undefined; place: number; mark?: Mark; note?: Mark } & ComponentProps<"button">;

/** A tile that can be pressed is a button. */
export function Tile({ tile, place, mark, note, className = "", ...button }: Props): ReactNode {
  const { letters } = useSite();
  const look = {
    "data-tile": "",
    translate: "no" as const,
    "data-mark": mark,
    "data-note": note,
    className: `tile ${className}`,
    style: { "--place": place } as CSSProperties,
  };
  // The inline script may have echoed a letter here already.
  const letter = <span suppressHydrationWarning>{letters.capital(tile ?? "")}</span>;
  if (!button.onClick) return <span {...look}>{letter}</span>;
  return (
    <button {...look} {...button}>
      {letter}
    </button>
  );
}
