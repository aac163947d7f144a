import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { formatNumber } from "@/lib/language/localize";
import type { Word } from "@/lib/letters/letters";
import { clueOf } from "@/lib/my-words/review";
import { isolated } from "@/lib/text/isolated";
import { Clue } from "../board/clue";
import { useSite } from "../site/site";
import { BoardSlot } from "../ui/board-slot";
import { useLoadedMeanings } from "./use-meanings";

/** The meanings of a practice game's words, numbered as their boards are. */
export function PracticeClue({ answers }: { answers: readonly Word[] }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const loaded = useLoadedMeanings(answers.map(({ spelling }) => spelling));
  const clues = answers.map((word, board) => {
    const lacking = t(loaded?.hasFailed ? "meaning.failed" : "meaning.none");
    const clue = clueOf(word, loaded?.meanings.get(word.spelling)?.text) ?? lacking;
    return answers.length > 1 ? `${formatNumber(board + 1, ui)}\u00a0${isolated(clue)}` : clue;
  });
  return (
    <BoardSlot name="clue">
      <Clue text={loaded && clues.join(" · ")} />
    </BoardSlot>
  );
}
