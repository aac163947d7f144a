// A tap on one of the header's buttons before React has come to open its dialog.

type Page = { earlyTap?: { opener?: HTMLElement | null } };

/** It is inlined into pages, so it uses nothing of this module. */
export function noteEarlyTap(): void {
  const tap: Page["earlyTap"] = ((globalThis as Page).earlyTap = {});
  addEventListener("click", ({ target }) => {
    tap.opener = (target as Element).closest<HTMLElement>("[data-open]");
  });
}

export function repeatEarlyTap(): void {
  (globalThis as Page).earlyTap?.opener?.click();
  delete (globalThis as Page).earlyTap;
}
