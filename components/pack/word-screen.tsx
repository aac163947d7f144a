import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import { isUnsaved } from "@/browser/pack/kept-packs";
import { wordBoard, type OpenPack } from "@/browser/pack/word-board";
import { isBroad } from "@/browser/pack/word-markup";
import { describeEnding } from "@/lib/games/describe";
import type { Turn } from "@/lib/pack/course";
import type { PackWord } from "@/lib/pack/puzzles";
import { GiveUpDialog } from "../board/give-up-dialog";
import { WordControls } from "../board/word-controls";
import { BoardFrame } from "../layout/board-frame";
import { useOpenDialog } from "../layout/site-dialogs";
import { Clue } from "../board/clue";
import { HostedBoard } from "../board/hosted-board";
import { PuzzleWord } from "../site/puzzle-word";

type Props = {
  page: Page;
  open: OpenPack;
  word: PackWord;
  turn: Turn;
  onNext?: () => void;
  onLeave: () => void;
  children: ReactNode;
};

/** One word: its clue and board, and then its result. Children follow that. */
export function WordScreen({ page, open, word, turn, onNext, onLeave, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [{ source, options }] = useState(() => wordBoard(page, open, word, turn));
  const status = useSyncExternalStore(source.subscribe, () => source.view().outcome);
  const hasUnsaved = useSyncExternalStore(source.subscribe, () => isUnsaved(open.id));
  const dialog = useOpenDialog();
  const result = useRef<HTMLDivElement>(null);
  const isDone = status !== "playing";
  useEffect(() => result.current?.querySelector("button")?.focus(), [isDone]);

  return (
    <>
      <BoardFrame
        page="pack"
        title={open.pack.title || t("pack.title")}
        status={status}
        isDone={isDone}
        isBroad={isBroad(word)}
      >
        {hasUnsaved && (
          <p role="alert" className="notice">
            {t("game.unsaved")}
          </p>
        )}
        <WordControls
          number={turn.number}
          total={turn.total}
          caption={turn.round > 0 ? t("pack.missed") : open.pack.title}
          isDone={isDone}
          onClose={onLeave}
        />
        <Clue text={word.clue} />
        <HostedBoard source={source} options={options} isDone={isDone} />
        {isDone && (
          <div ref={result} className="mx-auto flex w-full max-w-lg flex-col gap-3 p-3 pb-10">
            <h2 id="pack-word" className="flex flex-col text-center">
              <span className="text-muted">{describeEnding(source.game(), t)}</span>
              <PuzzleWord dir="auto" className="text-2xl font-bold wrap-anywhere">
                {word.text}
              </PuzzleWord>
            </h2>
            {onNext && (
              <button
                data-action="go"
                aria-describedby="pack-word"
                className="button button-main"
                onClick={onNext}
                onKeyDown={(event) => event.repeat && event.preventDefault()}
              >
                {t("pack.next")}
              </button>
            )}
            {children}
          </div>
        )}
      </BoardFrame>
      {dialog === "give-up" && <GiveUpDialog onConfirm={source.giveUp} />}
    </>
  );
}
