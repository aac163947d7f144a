// Keeps a board's element in step with its markup, and holds what passes by itself: Shift and a refusal.
import type { Refusal } from "@/lib/games/definition";
import { patch, type Markup } from "./markup";

const REFUSAL_MS = 5000;
const SHAKE = { translate: ["0", "-4px", "4px", "-4px", "4px", "0"] };

type Passing = { isShifted?: boolean; hidesRefusal?: boolean };

export class Painter {
  private readonly passing: Passing = {};
  private refusal?: Refusal;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly root: Element,
    private drawn: Markup,
    private readonly redraw: () => void,
  ) {}

  /** Shift holds for one key. */
  setShift = (toggle: boolean): void => {
    if (!toggle && !this.passing.isShifted) return;
    this.passing.isShifted = toggle && !this.passing.isShifted;
    this.redraw();
  };

  paint(refusal: Refusal | undefined, draw: (passing: Passing) => Markup): void {
    const isNewRefusal = refusal !== undefined && refusal !== this.refusal;
    this.refusal = refusal;
    if (isNewRefusal) {
      this.passing.hidesRefusal = false;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.passing.hidesRefusal = true;
        this.redraw();
      }, REFUSAL_MS);
    }
    const next = draw(this.passing);
    patch(this.root, this.drawn, next);
    this.drawn = next;
    if (isNewRefusal && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      for (const row of this.root.querySelectorAll(".row-draft")) row.animate(SHAKE, 300);
  }

  revealDraft = (): void => {
    // In the frame, which lays the page out anyway.
    requestAnimationFrame(() =>
      this.root.querySelector(".row-draft, .row-answer")?.scrollIntoView({ block: "nearest" }),
    );
  };
}
