/** -1 or 1 if the key is the arrow toward the start or the end of a row, in the board's direction. */
export function stepAlongRow(key: string): number {
  const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
  return document.querySelector(".stage .tiles")?.closest("[dir]")?.getAttribute("dir") === "rtl"
    ? -step
    : step;
}

/** Moves the focus among the played tiles, and tells whether the key was for that. */
export function moveAmongTiles(event: KeyboardEvent): boolean {
  const row = event.target instanceof HTMLButtonElement && event.target.closest("[data-bulls] .tiles");
  if (!row) return false;
  const tiles = [...document.querySelectorAll<HTMLElement>("[data-bulls] button")];
  const { length } = row.querySelectorAll("button");
  const step =
    event.key === "ArrowDown" ? length : event.key === "ArrowUp" ? -length : stepAlongRow(event.key);
  if (step === 0) return false;
  event.preventDefault();
  tiles[tiles.indexOf(event.target as HTMLElement) + step]?.focus();
  return true;
}
