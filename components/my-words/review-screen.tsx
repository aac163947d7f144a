import { useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { BoardOptions } from "@/browser/board/mount";
import type { Page } from "@/browser/board/page";
import { hostedPlayArea } from "@/browser/board/play-area";
import { showList, showNext, type Turn } from "@/browser/my-words/navigation";
import { ReviewSource } from "@/browser/my-words/source";
import { ROOMY_UP_TO } from "@/browser/pack/word-markup";
import { store } from "@/browser/store/store";
import { clueOf, shuffledTiles } from "@/lib/my-words/review";
import { dueWords } from "@/lib/my-words/schedule";
import { isolated } from "@/lib/text/isolated";
import { Clue } from "../board/clue";
import { GiveUpDialog } from "../board/give-up-dialog";
import { HostedBoard } from "../board/hosted-board";
import { WordControls } from "../board/word-controls";
import { BoardFrame } from "../layout/board-frame";
import { useOpenDialog } from "../layout/site-dialogs";
import { useMeanings } from "../meanings/use-meanings";
import { useSite } from "../site/site";
import { useToday } from "../site/use-today";
import { ReviewEnding } from "./review-ending";
import { UnsavedNotice } from "./unsaved-notice";
import { useMyWords } from "./use-my-words";

/** The word's meaning or, without one, its letters. */
function WordClue({ spelling }: { spelling: string }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const meanings = useMeanings([spelling]);
  const meaning = meanings?.get(spelling);
  const word = letters.read(spelling);
  const clue = clueOf(word, meaning?.text);
  const tiles = isolated(shuffledTiles(word, letters).map(letters.capital).join("\u00a0"));
  return (
    <div className="contents" lang={clue && meaning?.language}>
      <Clue text={meanings && (clue ?? t("myWords.letters", { letters: tiles }))} />
    </div>
  );
}

/** One word that has come back: its clue and board, and then when it comes again. */
export function ReviewScreen({ page, turn }: { page: Page; turn: Turn }): ReactNode {
  const { t } = useTranslation();
  const { locale, letters } = useSite();
  const [source] = useState(() => new ReviewSource(page, turn));
  const options = useMemo(
    (): BoardOptions => ({
      page,
      draw: (state) => hostedPlayArea(page, state, store.preferences()),
    }),
    [page],
  );
  const status = useSyncExternalStore(source.subscribe, () => source.view()?.outcome);
  const dialog = useOpenDialog();
  const { spelling, number } = turn;
  const left = dueWords(useMyWords(), useToday()).filter((word) => word.spelling !== spelling).length;
  const isGone = status === undefined;
  useEffect(() => void (isGone && showNext(locale, number)), [isGone, locale, number]);
  const isDone = status !== "playing";
  const isBroad = letters.read(spelling).tiles.length > ROOMY_UP_TO;

  return (
    <>
      <BoardFrame page="words" title={t("myWords.title")} status={status} isDone={isDone} isBroad={isBroad}>
        <UnsavedNotice />
        <WordControls
          number={number}
          total={number + left}
          caption={t("myWords.title")}
          isDone={isDone}
          onClose={showList}
        />
        {!isDone && <WordClue spelling={spelling} />}
        <HostedBoard source={source} options={options} isDone={isDone} hasHelp={false} />
        {isDone && (
          <ReviewEnding source={source} isLast={left === 0} onNext={() => showNext(locale, number + 1)} />
        )}
      </BoardFrame>
      {dialog === "give-up" && <GiveUpDialog text={t("myWords.giveUpAsk")} onConfirm={source.giveUp} />}
    </>
  );
}
