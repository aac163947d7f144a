import type { KeyboardEvent } from "react";

/** -1 or 1 if the key is the arrow toward the start or the end of a row, in the page's direction. */
export function stepAlongRow(key: string): number {
  const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  return document.dir === "rtl" ? -step : step;
}

/** Moves the focus among the played tiles. */
export function moveAmongTiles(event: KeyboardEvent<HTMLElement>, length: number): void {
  const tiles = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-bulls] button")];
  const from = tiles.indexOf(event.target as HTMLElement);
  const step =
    event.key === "ArrowDown" ? length : event.key === "ArrowUp" ? -length : stepAlongRow(event.key);
  if (from < 0 || step === 0) return;
  event.preventDefault();
  tiles[from + step]?.focus();
}
