// React and Next.js, which the export has held back. They come when the player pauses, or when a dialog needs them.

const PAUSE_MS = 1000;
/** Somebody who has not yet touched the page is about to, or is reading the rules. A wide screen has a panel to draw. */
const FIRST_PAUSE_MS = matchMedia("(min-width: 64rem)").matches ? PAUSE_MS : 4000;

export class Framework {
  hasFailed = false;
  private isAsked = false;
  private timer?: ReturnType<typeof setTimeout>;

  private pause = FIRST_PAUSE_MS;

  constructor(private readonly onFailure: () => void) {
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => (this.pause = PAUSE_MS), true);
  }

  /** Starts the wait anew. */
  loadAfterPause(): void {
    clearTimeout(this.timer);
    if (!this.isAsked) this.timer = setTimeout(this.load, this.pause);
  }

  load = (): void => {
    if (this.isAsked) return;
    // The list is the page's last element.
    if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", this.load);
    this.isAsked = true;
    const held = document.querySelector<HTMLTemplateElement>("#framework")?.content.children ?? [];
    for (const script of held) {
      const src = script.getAttribute("src");
      const onerror = (): void => {
        this.hasFailed = true;
        this.onFailure();
      };
      // In order: Next.js looks for the page's payload as soon as it runs.
      document.head.append(Object.assign(document.createElement("script"), { src, async: false, onerror }));
    }
  };
}
