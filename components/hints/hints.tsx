// Answers the session's requests for a hint's steps, and shows the latest between the board and the keyboard.
import { useEffect, useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { BoardController } from "@/browser/board/controller";
import type { Session } from "@/browser/play/session";
import { dialogs } from "@/browser/site/dialogs";
import type { Game } from "@/lib/games/game";
import { outcome } from "@/lib/games/play";
import type { BoardView, View } from "@/lib/games/view";
import type { FactStep, HintStep, TestStep } from "@/lib/hints/ladder";
import { canMark, withFact } from "@/lib/hints/mark";
import type { Hint } from "@/lib/session/state";
import { positionOf } from "@/lib/session/step";
import { useSite } from "../site/site";
import { BoardSlot } from "../ui/board-slot";
import { HintCard } from "./hint-card";
import { HintSteps } from "./hint-steps";

type Props = { session: Session; controller: BoardController };
type Position = { game: Game; view: View; hint: Hint };

/** The latest step that has arrived. The position must stay the same while the component lives. */
function useStep(
  { session: { send }, controller }: Props,
  { game, view, hint }: Position,
): HintStep | undefined {
  const site = useSite();
  // If React has only just arrived, the board gains its implied notes after this render.
  const [steps] = useState(() => new HintSteps(site, game, () => controller.state.view ?? view));
  const [step, setStep] = useState<HintStep>();
  const wanted = hint.status === "thinking" ? hint.asked : undefined;
  useEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    void steps
      .step(wanted)
      .catch(() => undefined)
      .then((next) => {
        if (!isWanted) return;
        if (next) setStep(next);
        send({ type: "hinted", game, shown: next && wanted });
      });
    return () => void (isWanted = false);
  }, [steps, wanted, send, game]);
  return step;
}

/** Boards have no visible numbers, so a step that cites no row points to its board by all of them. */
function litRows(step: FactStep | TestStep, boards: readonly BoardView[]): number[] {
  if (step.kind === "fact" && step.rows.length > 0) return step.rows;
  return boards.length > 1 ? [...(boards[step.board]?.rows.keys() ?? [])] : [];
}

function OpenHint({ session, controller, ...position }: Props & Position): ReactNode {
  const { game, view } = position;
  const step = useStep({ session, controller }, position);
  const fact = step?.kind === "fact" ? step : undefined;

  useEffect(() => {
    if (!step) return;
    // The card has taken room from the board.
    document.querySelector(".row-draft, .row-answer")?.scrollIntoView({ block: "nearest" });
    if (step.kind === "move") return;
    controller.light(litRows(step, controller.state.view?.boards ?? []), step.board);
    // The board itself then shows the first of them.
    [...document.querySelectorAll(".row-lit")].at(-1)?.scrollIntoView({ block: "nearest" });
    return () => controller.light([]);
  }, [controller, step]);

  useEffect(() => {
    function closeOnEscape({ key, isComposing }: KeyboardEvent): void {
      if (key === "Escape" && !isComposing && !dialogs.current()) session.send({ type: "close-hint" });
    }
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [session]);

  if (!step) return null;
  return (
    <HintCard
      game={game}
      step={step}
      onMark={
        fact && canMark(fact, view)
          ? () => controller.setNotes(withFact(controller.state.notes, fact, view))
          : undefined
      }
      onMore={() => session.send({ type: "hint" })}
      onClose={() => session.send({ type: "close-hint" })}
    />
  );
}

export function Hints({ session, controller }: Props): ReactNode {
  const state = useStore(session.store);
  const view = useStore(controller.store, (board) => board.view);
  const { game, hint } = state.phase === "ready" && outcome(state.game) === "playing" ? state : {};
  return (
    <BoardSlot name="hint">
      {/* It is there before the card, or the first step would not be announced. */}
      <div aria-live="polite">
        {game && hint && view && (
          <OpenHint key={positionOf(game)} {...{ session, controller, game, view, hint }} />
        )}
      </div>
    </BoardSlot>
  );
}
