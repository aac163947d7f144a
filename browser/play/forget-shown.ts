/**
 * Makes a link with `data-forgets` open today's puzzle, and not the one that this tab left unfinished before midnight.
 * It is also inlined into Today, whose links work before React, so it uses only its argument.
 */
export function forgetShown({ target }: Pick<Event, "target">): void {
  const key = (target as Element).closest<HTMLElement>("[data-forgets]")?.dataset.forgets;
  try {
    if (key) sessionStorage.removeItem(key);
  } catch {
    // Blocked storage has remembered no puzzle.
  }
}
