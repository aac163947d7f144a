// React and Next.js, which the export has held back. They come when the player pauses, or when a dialog needs them.
import { isTooOld } from "../site/too-old";

const PAUSE_MS = 1000;
/** Somebody who has not yet touched the page is about to, or is reading the rules. A wide screen has a panel to draw. */
const FIRST_PAUSE_MS = matchMedia("(min-width: 64rem)").matches ? PAUSE_MS : 4000;

export class Framework {
  /** The key of the string that says why it will not come. */
  failure?: "site.loadFailed" | "site.oldBrowser";
  private isAsked = false;
  private timer?: ReturnType<typeof setTimeout>;

  private pause = FIRST_PAUSE_MS;

  constructor(private readonly onFailure: () => void) {
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => (this.pause = PAUSE_MS), true);
    addEventListener("error", (event) => isTooOld(event) && this.fail("site.oldBrowser"));
  }

  private fail(failure: Framework["failure"]): void {
    this.failure ??= failure;
    this.onFailure();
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
      const onerror = (): void => this.fail("site.loadFailed");
      // In order: Next.js looks for the page's payload as soon as it runs.
      document.head.append(Object.assign(document.createElement("script"), { src, async: false, onerror }));
    }
  };
}
