"use client";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DEFINITIONS } from "@/lib/games/definitions";
import { lengthsOf } from "@/lib/language/lengths";
import { formatList, formatNumber } from "@/lib/language/localize";
import { challengeAddress } from "@/lib/puzzle/address";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { LinkOffer } from "../ui/link-offer";
import { checkWords, type Checked } from "./check-words";

export function CreateScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [game, setGame] = useGameChoice();
  const [text, setText] = useState("");
  const [last, setLast] = useState<Checked & { question: string }>();
  const counts = DEFINITIONS[game].boardCount.practice;
  const takesMany = counts.some((count) => count > 1);
  const question = `${counts.join()} ${text}`;
  const checked = last?.question === question ? last : undefined;
  const numbers = formatList(
    counts.map((count) => formatNumber(count, site.ui)),
    site.ui,
    "disjunction",
  );
  const lengths = lengthsOf(site.settings);

  function linkTo(answers: readonly string[]): string {
    const address = challengeAddress(site.locale, answers);
    return location.origin + pathTo(site.locale, pageOf(game)) + address;
  }

  return (
    <PageFrame page="create" title={t("create.title")} lead={t("create.description")}>
      <form
        className="card flex flex-col gap-3"
        onSubmit={async (event) => {
          event.preventDefault();
          setLast({ question, ...(await checkWords(text, counts, site)) });
        }}
      >
        <label className="flex flex-col gap-1.5 font-semibold">
          <span>
            {t(takesMany ? "create.words" : "create.word")}{" "}
            <span className="text-muted text-sm font-normal">
              {lengths.length > 1 && `${lengths[0]}–`}
              {t("count.letters", { count: Math.max(...lengths) })}
              {takesMany && <span className="block">{t("create.count", { numbers })}</span>}
            </span>
          </span>
          <input
            lang={site.locale}
            dir={site.settings.direction}
            className="field text-lg"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={400}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <GameChoice game={game} onChange={setGame} />
        <button className="button">{t("create.make")}</button>
        <p role="alert" className="text-center font-semibold wrap-anywhere empty:-mt-3">
          {checked &&
            "problem" in checked &&
            [checked.word, t(checked.problem, { numbers })].filter(Boolean).join(": ")}
        </p>
      </form>
      {checked && "answers" in checked && (
        <div className="card flex flex-col gap-3">
          <LinkOffer link={linkTo(checked.answers)} />
        </div>
      )}
    </PageFrame>
  );
}
