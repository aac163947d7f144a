// One position's hint, step by step, from the words on the page and from the coach's worker.
import { ask, setupFor } from "@/browser/coach/ask";
import type { Site } from "@/browser/site/site";
import type { Game } from "@/lib/games/game";
import type { View } from "@/lib/games/view";
import { makeLadder, type HintStep, type Ladder } from "@/lib/hints/ladder";
import { possibleAnswers } from "@/lib/solver/words-left";

export class HintSteps {
  private ladder?: Ladder;
  private move?: Promise<string>;

  /** `view` is read once, so that notes made meanwhile do not change the steps under the player. */
  constructor(
    private readonly site: Site,
    private readonly game: Game,
    private readonly view: () => View,
  ) {}

  /** Counts from 1. Beyond the last step it is the last again. After a failure it can be called again. */
  async step(number: number): Promise<HintStep> {
    const { site, game, view } = this;
    const { words } = await setupFor(site, game);
    this.ladder ??= makeLadder(game, view(), possibleAnswers(game, words, site.letters), site.letters);
    const early = this.ladder.early[number - 1];
    if (!early) return this.ladder.last(site.letters.read(await this.askCoach()));
    // The coach searches while the player reads, but starts only once this step is painted.
    requestAnimationFrame(() => setTimeout(() => void this.askCoach()));
    return early;
  }

  private askCoach(): Promise<string> {
    this.move ??= ask(this.site, "hint", this.game);
    this.move.catch(() => (this.move = undefined));
    return this.move;
  }
}
