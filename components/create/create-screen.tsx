"use client";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { lengthsOf } from "@/lib/language/lengths";
import { challengeAddress } from "@/lib/puzzle/address";
import { GameChoice, useGameChoice } from "../layout/game-choice";
import { loadWords } from "@/browser/words/load-data";
import { PageFrame } from "../layout/page-frame";
import { pageOf, pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { type Site } from "@/browser/site/site";
import { LinkOffer } from "../ui/link-offer";

/** The word in the dictionary's spelling, or the key of the reason why it will not do. */
type Checked = { answer: string } | { problem: string };

async function check(text: string, site: Site): Promise<Checked> {
  const typed = site.letters.read(text.trim());
  const lengths = lengthsOf(site.settings);
  if (typed.tiles.length < Math.min(...lengths)) return { problem: "refusal.too-short" };
  if (typed.tiles.length > Math.max(...lengths)) return { problem: "refusal.too-long" };
  if (!lengths.includes(typed.tiles.length)) return { problem: "problem.bad-length" };
  const words = await loadWords(site, typed.tiles.length).catch(() => undefined);
  if (!words) return { problem: "game.wordsFailed" };
  const word = words.find(typed);
  return word ? { answer: word.spelling } : { problem: "refusal.not-a-word" };
}

export function CreateScreen(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [game, setGame] = useGameChoice();
  const [text, setText] = useState("");
  const [last, setLast] = useState<Checked & { text: string }>();
  const checked = last?.text === text ? last : undefined;
  const lengths = lengthsOf(site.settings);

  function linkTo(answer: string): string {
    const address = challengeAddress(site.locale, [answer]);
    return location.origin + pathTo(site.locale, pageOf(game)) + address;
  }

  return (
    <PageFrame page="create" title={t("create.title")} lead={t("create.description")}>
      <form
        className="card flex flex-col gap-3"
        onSubmit={async (event) => {
          event.preventDefault();
          setLast({ text, ...(await check(text, site)) });
        }}
      >
        <label className="flex flex-col gap-1.5 font-semibold">
          <span>
            {t("create.word")}{" "}
            <span className="text-muted text-sm font-normal">
              {lengths.length > 1 && `${lengths[0]}–`}
              {t("count.letters", { count: lengths.at(-1) })}
            </span>
          </span>
          <input
            className="field text-lg"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={100}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
        <GameChoice game={game} onChange={setGame} />
        <button className="button">{t("create.make")}</button>
        <p role="alert" className="text-center font-semibold empty:-mt-3">
          {checked && "problem" in checked && t(checked.problem)}
        </p>
      </form>
      {checked && "answer" in checked && (
        <div className="card flex flex-col gap-3">
          <LinkOffer link={linkTo(checked.answer)} />
        </div>
      )}
    </PageFrame>
  );
}
