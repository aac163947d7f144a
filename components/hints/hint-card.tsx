import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Game } from "@/lib/games/game";
import { describeStep } from "@/lib/hints/describe";
import type { HintStep } from "@/lib/hints/ladder";
import { Mascot } from "../layout/mascot";
import { useSite } from "../site/site";
import { withPuzzleWords } from "../site/puzzle-word";

type Props = { game: Game; step: HintStep; onMark?: () => void; onMore: () => void; onClose: () => void };

const BUTTON = "button short:min-h-8 min-h-10 px-3 py-1 text-sm";

export function HintCard({ game, step, onMark, onMore, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { letters, ui } = useSite();
  const { title, reason } = describeStep(step, { game, letters, t, ui });
  const isLast = step.kind === "move";
  const namesBoard = !isLast && game.puzzle.answers.length > 1;
  return (
    <section
      aria-label={t("coach.hint")}
      data-hint={isLast ? (step.move.written ?? step.move.spelling) : undefined}
      className="bg-meadow short:p-[8px] wide:max-h-none mx-auto my-[4px] flex w-[calc(100%-16px)] max-h-[32dvh] max-w-lg items-start gap-[8px] overflow-y-auto rounded-[16px] p-[12px]"
    >
      <Mascot className="bg-card short:size-[32px] size-[40px] shrink-0 rounded-[8px] p-[2px] wide:hidden" />
      <div className="my-auto min-w-0 flex-1">
        <button
          aria-label={t("site.close")}
          className="hover:bg-card float-end -my-[5px] -me-[4px] grid size-[28px] place-items-center rounded-lg"
          onClick={onClose}
        >
          <X aria-hidden size={18} />
        </button>
        {/* A new element for each step, so that a screen reader reads all of it and not only what changed. */}
        <p
          key={title}
          className="short:text-sm short:leading-tight text-[0.9375rem] leading-snug wrap-anywhere"
        >
          {namesBoard && `${t("board.number", { number: step.board + 1 })} · `}
          <strong>{withPuzzleWords(title)}</strong> {withPuzzleWords(reason)}
        </p>
        {!isLast && (
          <div className="mt-1.5 flex flex-wrap gap-1.5">
            {onMark && (
              <button className={`${BUTTON} button-main`} onClick={onMark}>
                {t("hint.mark")}
              </button>
            )}
            <button className={BUTTON} onClick={onMore}>
              {t("hint.more")}
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
