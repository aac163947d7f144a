const WAVE_MS = 400;
const PIECES = 28;
const PIECE_COLORS = ["var(--color-bull)", "var(--color-cow)", "#ecc76c"];

/** The stylesheet's rule for this does not reach an animation that a script starts. */
function isMotionWanted(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The mascot jumps for joy, and a wave runs through the tiles of its dialog. */
export function celebrate(mascot: HTMLElement | null): void {
  if (!mascot || !isMotionWanted()) return;
  mascot.animate(
    { rotate: ["0deg", "-12deg", "12deg", "-8deg", "0deg"], scale: [1, 1.2, 1.2, 1.1, 1] },
    { duration: 900, easing: "ease-in-out" },
  );
  const tiles = mascot.closest("dialog")?.querySelectorAll("[data-hop]") ?? [];
  tiles.forEach((tile, index) =>
    tile.animate(
      { translate: ["0 0", "0 -0.5rem", "0 0"] },
      { duration: 350, delay: 150 + (WAVE_MS * index) / tiles.length, easing: "ease-in-out" },
    ),
  );
}

const celebratedDays = new Set<string | undefined>();

/** A burst from the line that says that a day is finished. Opening the result again does not repeat it. */
export function throwConfetti(line: HTMLElement | null): void {
  if (!line || celebratedDays.has(line.dataset.dayDone) || !isMotionWanted()) return;
  celebratedDays.add(line.dataset.dayDone);
  for (let index = 0; index < PIECES; index++) {
    const piece = line.appendChild(document.createElement("i"));
    piece.style.cssText = "position: absolute; z-index: 1; padding: 4px; opacity: 0; pointer-events: none";
    piece.style.background = PIECE_COLORS[index % PIECE_COLORS.length] ?? "";
    // It stays within the line's width, so that the dialog never scrolls sideways.
    const x = 90 * (Math.random() - 0.5);
    const y = -40 - 80 * Math.random();
    const flight = piece.animate(
      [
        { left: "50%", translate: "0 0", opacity: 1, easing: "ease-out" },
        { left: `${50 + 0.8 * x}%`, translate: `0 ${y}px`, opacity: 1, offset: 0.35, easing: "ease-in" },
        { left: `${50 + x}%`, translate: `0 ${y + 150}px`, opacity: 0, rotate: `${12 * x}deg` },
      ],
      { duration: 1500, delay: 150 + 10 * index },
    );
    flight.onfinish = () => piece.remove();
  }
}
