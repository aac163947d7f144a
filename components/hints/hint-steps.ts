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
    // The coach searches while the player reads the early steps.
    const move = (this.move ??= this.askCoach());
    this.ladder ??= makeLadder(game, view(), possibleAnswers(game, words, site.letters), site.letters);
    return this.ladder.early[number - 1] ?? this.ladder.last(site.letters.read(await move));
  }

  private askCoach(): Promise<string> {
    const move = ask(this.site, "hint", this.game);
    move.catch(() => (this.move = undefined));
    return move;
  }
}
