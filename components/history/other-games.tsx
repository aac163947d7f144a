import { Lightbulb, Undo2, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Mode } from "@/lib/games/game";
import type { GameRecord } from "@/lib/history/record";
import { makeAddress } from "@/lib/puzzle/address";
import { isPlayedOn } from "@/lib/puzzle/played-on";
import { DAY_LOOKS, stateOf } from "./month";
import type { Played } from "@/browser/store/results";

const PAGE = 12;

function addressOf({ mode, number, id, isograms, counts }: GameRecord): string {
  if (number !== undefined) return makeAddress({ mode: "archive", number });
  return makeAddress({ mode, id, isograms, counts, replay: mode === "practice" });
}

function ModeCard({
  mode,
  played,
  gamePath,
}: {
  mode: Exclude<Mode, "daily">;
  played: readonly Played[];
  gamePath: string;
}): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(PAGE);
  const games = played
    .filter(({ record }) => record.mode === mode)
    .sort((a, b) => b.record.startedAt - a.record.startedAt);
  const results = games.flatMap(({ record, result }) => (result && !isPlayedOn(record) ? result : []));
  if (games.length === 0) return null;
  return (
    <section className="card flex flex-col gap-2">
      <h2 className="font-semibold">
        {t(`mode.${mode}`)}{" "}
        <span className="text-muted text-sm font-normal">
          {t("stats.tally", { won: results.filter(({ won }) => won).length, played: results.length })}
        </span>
      </h2>
      <ul className="flex flex-wrap gap-1.5">
        {games.slice(0, shown).map((game) => (
          <li key={addressOf(game.record)}>
            <a
              href={gamePath + addressOf(game.record)}
              className={`flex min-h-9 items-center rounded-lg border px-2.5 text-sm ${DAY_LOOKS[stateOf(game)]}`}
            >
              {/* Not struck through: a line can turn a letter into another. */}
              {game.result?.won === false && <X size={14} className="me-1 shrink-0" />}
              {game.result && (
                <bdi lang={game.record.locale}>{game.record.answers?.join(" ") ?? game.record.answer}</bdi>
              )}
              <span className={game.result ? "sr-only" : undefined}> {t(`archive.${stateOf(game)}`)}</span>
              {game.record.hinted && (
                <Lightbulb size={14} role="img" aria-label={t("coach.hinted")} className="ms-1" />
              )}
              {isPlayedOn(game.record) && (
                <Undo2 size={14} role="img" aria-label={t("review.playedOn")} className="ms-1" />
              )}
            </a>
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button className="button" onClick={() => setShown(shown * 4)}>
          {t("stats.more")}
        </button>
      )}
    </section>
  );
}

/** Archive, practice and challenge games, which are counted apart from the daily ones. */
export function OtherGames({ played, gamePath }: { played: readonly Played[]; gamePath: string }): ReactNode {
  return (["archive", "practice", "challenge"] as const).map((mode) => (
    <ModeCard key={mode} mode={mode} played={played} gamePath={gamePath} />
  ));
}
