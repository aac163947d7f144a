import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import type { Period } from "@/lib/league/period";
import type { Group } from "@/lib/protocol/groups";
import { LanguageChoice } from "../layout/language-choice";
import { PeriodChoice, Standings } from "../league/standings";
import { useLanguageName, useSite } from "../site/site";
import { Choice } from "../ui/choice";
import { ShortTable } from "./short-table";
import { useSheets } from "./use-sheets";
import { SITE } from "@/lib/site/identity";
import { tabKeyOf } from "@/lib/games/definitions";
import { isolated } from "@/lib/text/isolated";

/** The members' results in one language: a short table, or on request the league's full one. */
export function GroupTable({ group, today }: { group: Group; today: number }): ReactNode {
  const { t } = useTranslation();
  const nameOf = useLanguageName();
  const site = useSite();
  const [chosen, setChosen] = useState<string>();
  const locale = chosen ?? site.locale;
  const [game, setGame] = useState<GameId | "all">("all");
  const [period, setPeriod] = useState<Period>("week");
  const [isFull, setFull] = useState(false);
  const { locales = [], sheets: posted } = useSheets(group.id, locale);
  // It opens on a language that has results.
  if (!chosen && locales[0]) setChosen(locales.includes(locale) ? locale : locales[0]);
  const sheets = useMemo(() => {
    const names = new Map(group.members.map(({ id, name }) => [id, name]));
    return posted?.flatMap((sheet) => {
      const player = names.get(sheet.member);
      return player !== undefined ? { ...sheet, player } : [];
    });
  }, [posted, group.members]);
  const ofGame = useMemo(
    () => sheets?.filter((sheet) => game === "all" || game === sheet.game),
    [sheets, game],
  );
  const options = [
    { value: "all" as const, label: t("group.allGames") },
    ...SITE.games.map((value) => ({ value, label: t(tabKeyOf(value)) })),
  ];
  const everybody = group.members.map(({ name }) => name);
  return (
    <section className={`flex flex-col ${isFull ? "gap-3" : "card gap-2 p-3 pb-0"}`}>
      {isFull ? (
        <Choice hideLabel label={t("stats.game")} options={options} value={game} onChange={setGame} />
      ) : (
        <PeriodChoice period={period} onPeriod={setPeriod} />
      )}
      <LanguageChoice locales={[site.locale, ...locales]} locale={locale} onChange={setChosen} />
      {sheets && !isFull && (
        <ShortTable
          sheets={sheets}
          everybody={everybody}
          own={group.members.find(({ id }) => id === group.you)?.name}
          period={period}
          today={today}
        />
      )}
      {ofGame && isFull && (
        <Standings
          sheets={ofGame}
          everybody={everybody}
          opensOn={today}
          subject={`${isolated(group.title)} · ${t(game === "all" ? "group.allGames" : `${game}.name`)} (${nameOf(locale)})`}
          fileName={`wordherd-group-${locale}-${game}`}
          period={period}
          onPeriod={setPeriod}
        />
      )}
      <button className="link text-muted -mt-2 min-h-11 self-center text-sm" onClick={() => setFull(!isFull)}>
        {t(isFull ? "group.shortTable" : "group.fullTable")}
      </button>
    </section>
  );
}
