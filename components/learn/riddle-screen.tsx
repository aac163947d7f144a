import { Send } from "lucide-react";
import { useEffect, useRef, useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { BoardOptions } from "@/browser/board/mount";
import type { Page } from "@/browser/board/page";
import { hostedPlayArea } from "@/browser/board/play-area";
import type { RiddleSource } from "@/browser/lessons/riddle-source";
import { pathTo } from "@/browser/site/paths";
import { store } from "@/browser/store/store";
import { addressOf } from "@/lib/lessons/address";
import { identity } from "@/lib/letters/letters";
import { shownWord } from "@/lib/letters/shown-word";
import { isolated } from "@/lib/text/isolated";
import { GiveUpButton } from "../board/give-up-button";
import { GiveUpDialog } from "../board/give-up-dialog";
import { HostedBoard } from "../board/hosted-board";
import { useOpenDialog } from "../layout/site-dialogs";
import { useSite } from "../site/site";
import { MilestoneNote } from "../streak/milestone-note";
import { Dialog } from "../ui/dialog";
import { LinkOffer } from "../ui/link-offer";
import { CoachCard } from "./coach-card";
import { LearnFrame } from "./learn-frame";
import { PlaceLink } from "./place-link";
import { PuzzleWord, withPuzzleWords } from "../site/puzzle-word";

type Props = { page: Page; source: RiddleSource };

function Ending({ source, onSend }: { source: RiddleSource; onSend: () => void }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const next = useRef<HTMLAnchorElement>(null);
  const { answer } = source.riddle;
  const { puzzle, gaveUp } = source.game();
  const [found] = puzzle.answers;
  useEffect(() => next.current?.focus(), []);
  const actions = (
    <>
      <PlaceLink
        ref={next}
        place={{ riddle: true }}
        data-action="go"
        aria-describedby="riddle-ending"
        className="button button-main"
      >
        {t("learn.newRiddle")}
      </PlaceLink>
      <button className="button" onClick={onSend}>
        {t("create.title")}
      </button>
    </>
  );
  return (
    <CoachCard actions={actions}>
      <div id="riddle-ending">
        <h2 className="text-lg font-bold">{t(gaveUp ? "result.lost" : "result.solved")}</h2>
        {identity(found) !== identity(answer) && (
          <p>{withPuzzleWords(t("learn.alsoFits", { word: isolated(shownWord(found, letters)) }))}</p>
        )}
        <p>
          {t("result.word")} <PuzzleWord className="font-bold">{shownWord(answer, letters)}</PuzzleWord>
        </p>
        <MilestoneNote by={source.id()} />
      </div>
    </CoachCard>
  );
}

export function RiddleScreen({ page, source }: Props): ReactNode {
  const { t } = useTranslation();
  const options = useMemo(
    (): BoardOptions => ({
      page,
      draw: (state) =>
        hostedPlayArea(
          page,
          source.game().gaveUp ? { ...state, refusal: undefined, clash: undefined } : state,
          store.preferences(),
        ),
    }),
    [page, source],
  );
  const [isSending, setSending] = useState(false);
  const dialog = useOpenDialog();
  const status = useStore(source.store, () => source.view().outcome);
  const isDone = status !== "playing";
  const link =
    location.origin + pathTo(page.locale, "learn") + addressOf({ riddle: true, code: source.code });
  const send = (): void => setSending(true);
  const tools = !isDone && (
    <>
      <button className="tool" aria-label={t("create.title")} title={t("create.title")} onClick={send}>
        <Send size={20} />
      </button>
      <GiveUpButton />
    </>
  );
  return (
    <LearnFrame place={{ riddle: true }} status={status} fillsScreen={!isDone} tools={tools}>
      {!isDone && (
        <p className="short:text-xs shrink-0 px-[14px] text-sm leading-tight">{t("learn.riddleTask")}</p>
      )}
      <HostedBoard source={source} options={options} isDone={isDone} isPaused={isSending} />
      {isDone && <Ending source={source} onSend={send} />}
      {dialog === "give-up" && <GiveUpDialog text={t("learn.riddleTask")} onConfirm={source.giveUp} />}
      {isSending && (
        <Dialog title={t("create.title")} onClose={() => setSending(false)}>
          <div data-link={link} className="flex flex-col gap-3">
            <LinkOffer link={link} />
          </div>
        </Dialog>
      )}
    </LearnFrame>
  );
}
