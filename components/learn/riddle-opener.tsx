import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { Page } from "@/browser/board/page";
import type { LessonWords } from "@/browser/lessons/load-words";
import { replacePlace } from "@/browser/lessons/navigation";
import { RiddleSource } from "@/browser/lessons/riddle-source";
import { newRiddleCode, parseRiddleCode } from "@/lib/lessons/riddle-code";
import { LearnFrame, Notice } from "./learn-frame";
import { PlaceLink } from "./place-link";
import { RiddleScreen } from "./riddle-screen";

type Props = { page: Page; words: LessonWords };

const NEW_RIDDLE = { riddle: true } as const;

/** Makes a riddle and puts its code in the address. */
function NewRiddle({ page, words }: Props): ReactNode {
  const { t } = useTranslation();
  const [code] = useState(() => newRiddleCode(page.locale, words.vocabulary, String(Math.random())));
  useEffect(() => void (code && replacePlace({ riddle: true, code })), [code]);
  return code ? <LearnFrame place={NEW_RIDDLE} /> : <Notice place={NEW_RIDDLE} text={t("learn.none")} />;
}

function NewRiddleLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <PlaceLink place={NEW_RIDDLE} className="button button-main">
      {t("learn.newRiddle")}
    </PlaceLink>
  );
}

/** Asks first, if one of the words has become a coming daily word since the link was made. */
function UnlessSpoiler({ page, words, source }: Props & { source: RiddleSource }): ReactNode {
  const { t } = useTranslation();
  const { isSpoilerAccepted } = useStore(source.store);
  const { answer, rows } = source.riddle;
  if (isSpoilerAccepted || ![answer, ...rows].some(words.vocabulary.isSpoiler))
    return <RiddleScreen page={page} source={source} />;
  return (
    <Notice place={NEW_RIDDLE} text={t("learn.spoiler")}>
      <NewRiddleLink />
      <button data-action="confirm" className="button" onClick={source.acceptSpoiler}>
        {t("help.play")}
      </button>
    </Notice>
  );
}

function LinkedRiddle({ page, words, code }: Props & { code: string }): ReactNode {
  const { t } = useTranslation();
  const [source] = useState(() => {
    const { locale, letters, settings } = page;
    const riddle = parseRiddleCode(locale, code, letters);
    if (riddle?.answer.tiles.length !== settings.length) return undefined;
    // Anybody can make up a code, so its words may be blocked ones.
    const isBlocked = [riddle.answer, ...riddle.rows].some(
      ({ spelling, tiles }) => words.blocked.has(spelling) || words.blocked.has(tiles.join("")),
    );
    return isBlocked ? undefined : new RiddleSource(locale, riddle, words.lexicon);
  });
  return source ? (
    <UnlessSpoiler page={page} words={words} source={source} />
  ) : (
    <Notice place={NEW_RIDDLE} text={t("import.bad-link")}>
      <NewRiddleLink />
    </Notice>
  );
}

/** The riddle of the code, or else a new one. */
export function RiddleOpener({ code, ...props }: Props & { code?: string }): ReactNode {
  return code === undefined ? <NewRiddle {...props} /> : <LinkedRiddle {...props} code={code} />;
}
