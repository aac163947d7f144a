// React and Next.js, which the export has held back. They come when the player pauses, or when a dialog needs them.
import { isTooOld } from "../site/too-old";

const PAUSE_MS = 1000;
/** Somebody who has not yet touched the page is about to, or is reading the rules. A wide screen has a panel to draw. */
const FIRST_PAUSE_MS = matchMedia("(min-width: 64rem)").matches ? PAUSE_MS : 4000;

async function download(src: string): Promise<unknown> {
  const response = await fetch(src);
  if (!response.ok) throw new Error(src);
  return response.blob();
}

/** Scripts run in the order in which they are added: Next.js looks for the page's payload as soon as it runs. */
function run(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement("script"), { src, async: false, onload, onerror });
    // Its turn is fixed by now. Without the attribute, React would not find it, and would run the file again.
    document.head.appendChild(script).async = true;
  });
}

export class Framework {
  /** The key of the string that says why the last attempt failed. */
  failure?: "site.loadFailed" | "site.oldBrowser";
  private isAsked = false;
  private timer?: ReturnType<typeof setTimeout>;

  private pause = FIRST_PAUSE_MS;

  constructor(private readonly onSettled: () => void) {
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, () => (this.pause = PAUSE_MS), true);
    addEventListener("error", (event) => isTooOld(event) && this.fail("site.oldBrowser"));
  }

  private fail(failure: Framework["failure"]): void {
    this.failure ??= failure;
    this.onSettled();
  }

  /** Starts the wait anew. */
  loadAfterPause(): void {
    clearTimeout(this.timer);
    if (!this.isAsked && !this.failure) this.timer = setTimeout(this.load, this.pause);
  }

  load = (): void => {
    if (this.isAsked) return;
    // The list is the page's last element.
    if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", this.load);
    this.isAsked = true;
    this.failure = undefined;
    this.fetchAndRun().then(this.onSettled, () => this.fail("site.loadFailed"));
  };

  private async fetchAndRun(): Promise<void> {
    const held = document.querySelector<HTMLTemplateElement>("#framework")?.content.children ?? [];
    const sources = [...held].map((script) => script.getAttribute("src") ?? "");
    // None runs until all are in the browser's cache, so that a failed download can be tried again.
    await Promise.all(sources.map(download)).catch((error: unknown) => {
      this.isAsked = false;
      throw error;
    });
    await Promise.all(sources.map(run));
  }
}
