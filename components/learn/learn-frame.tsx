import { Puzzle } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { visits } from "@/browser/lessons/navigation";
import { lessonsDone } from "@/browser/lessons/progress";
import { pageOf, pathTo } from "@/browser/site/paths";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { Outcome } from "@/lib/games/game";
import type { Place } from "@/lib/lessons/address";
import { LESSON_KINDS } from "@/lib/lessons/lesson";
import { HOME_GAME, SITE } from "@/lib/site/identity";
import { Header } from "../layout/header";
import { SiteDialogs } from "../layout/site-dialogs";
import { useSite } from "../site/site";
import { useDeviceValue } from "../site/use-device-value";
import { CoachCard } from "./coach-card";
import { PlaceLink } from "./place-link";

const total = LESSON_KINDS.length;

/** A bar for each lesson, which also leads to it. */
function Progress({ current }: { current?: number }): ReactNode {
  const { t } = useTranslation();
  const done = useDeviceValue(lessonsDone) ?? [];
  return (
    <nav aria-label={t("learn.title")} className="flex min-w-0 flex-1 items-center gap-1">
      {LESSON_KINDS.map((kind, index) => (
        <PlaceLink
          key={kind}
          place={{ lesson: index + 1 }}
          aria-label={t("learn.lesson", { number: index + 1, total })}
          aria-current={current === index + 1 && "step"}
          className="flex h-7 flex-1 items-center rounded-lg"
        >
          <span
            className={`w-full rounded-full forced-colors:border ${current === index + 1 ? "h-2.5" : "h-1.5"} ${done.includes(index + 1) || current === index + 1 ? "bg-bull" : "bg-line"}`}
          />
        </PlaceLink>
      ))}
      <PlaceLink
        place={{ riddle: true }}
        aria-label={t("learn.newRiddle")}
        title={t("learn.newRiddle")}
        className="tool"
      >
        <Puzzle size={20} />
      </PlaceLink>
    </nav>
  );
}

type Props = {
  place?: Place;
  /** Once there is a board. */
  status?: Outcome;
  /** Whether the page is as high as the screen, for a board with a keyboard. */
  fillsScreen?: boolean;
  tools?: ReactNode;
  children?: ReactNode;
};

export function LearnFrame({ place, status, fillsScreen, tools, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  const heading = useRef<HTMLHeadingElement>(null);
  const number = place && "lesson" in place ? place.lesson : undefined;
  const game = SITE.games.find((id) => DEFINITIONS[id].uses.lessons) ?? HOME_GAME;
  // The link that led here is gone, and a screen reader has to hear where it led.
  useEffect(() => {
    // With a mouse and keys, the board's own field takes the focus.
    const isForTyping = fillsScreen && matchMedia("(pointer: fine)").matches;
    if (visits.getState().count > 1 && !isForTyping && document.activeElement === document.body)
      heading.current?.focus();
  }, [fillsScreen]);
  return (
    <div className={fillsScreen ? `page game-page ${settings.credit ? "game-credited" : ""}` : "page"}>
      <Header />
      <main
        className={fillsScreen ? "game" : "wide:max-w-4xl mx-auto w-full max-w-lg pb-10"}
        data-status={status}
        data-lesson={status && number}
      >
        <div className="shrink-0 px-3.5 md:pt-2 [--spacing:4px]">
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            <h1 ref={heading} tabIndex={-1} className="font-bold outline-none">
              {number ? t("learn.lesson", { number, total }) : t(place ? "learn.riddle" : "learn.title")}
            </h1>
            <a href={pathTo(locale, pageOf(game))} className="text-muted py-0.5 text-sm underline">
              {t("learn.skip")}
            </a>
          </div>
          <div className="flex items-center gap-1">
            <Progress current={number} />
            {tools}
          </div>
        </div>
        {children}
      </main>
      <SiteDialogs page="learn" />
    </div>
  );
}

/** In place of a board: why there is none. Children are the ways on. */
export function Notice({
  place,
  text,
  children,
}: Pick<Props, "place" | "children"> & { text: string }): ReactNode {
  return (
    <LearnFrame place={place}>
      <CoachCard actions={children}>
        <p role="alert">{text}</p>
      </CoachCard>
    </LearnFrame>
  );
}
