const WAVE_MS = 400;

/** The mascot jumps for joy, and a wave runs through the tiles of its dialog. */
export function celebrate(mascot: HTMLElement | null): void {
  // The stylesheet's rule for this does not reach an animation that a script starts.
  if (!mascot || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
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
