import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameId } from "@/lib/games/game";
import type { Period } from "@/lib/league/period";
import type { Group } from "@/lib/protocol/groups";
import { LanguageChoice } from "../league/language-choice";
import { Standings } from "../league/standings";
import { useLanguageName, useSite } from "../site/site";
import { Choice } from "../ui/choice";
import { useSheets } from "./use-sheets";
import { SITE } from "@/lib/site/identity";
import { tabKeyOf } from "@/lib/games/definitions";
import { isolated } from "@/lib/text/isolated";

/** The league's table, over the members' results in one language: of one game, or of all. */
export function GroupTable({ group, today }: { group: Group; today: number }): ReactNode {
  const { t } = useTranslation();
  const nameOf = useLanguageName();
  const site = useSite();
  const [chosen, setChosen] = useState<string>();
  const locale = chosen ?? site.locale;
  const [game, setGame] = useState<GameId | "all">("all");
  const [period, setPeriod] = useState<Period>("all");
  const { locales = [], sheets: posted } = useSheets(group.id, locale);
  // It opens on a language that has results.
  if (!chosen && locales[0]) setChosen(locales.includes(locale) ? locale : locales[0]);
  const sheets = useMemo(() => {
    const names = new Map(group.members.map(({ id, name }) => [id, name]));
    return posted?.flatMap((sheet) => {
      const player = names.get(sheet.member);
      return player !== undefined && (game === "all" || game === sheet.game) ? { ...sheet, player } : [];
    });
  }, [posted, group.members, game]);
  const options = [
    { value: "all" as const, label: t("group.allGames") },
    ...SITE.games.map((value) => ({ value, label: t(tabKeyOf(value)) })),
  ];
  return (
    <>
      <Choice hideLabel label={t("stats.game")} options={options} value={game} onChange={setGame} />
      <LanguageChoice locales={[site.locale, ...locales]} locale={locale} onChange={setChosen} />
      {sheets && (
        <Standings
          sheets={sheets}
          everybody={group.members.map(({ name }) => name)}
          opensOn={today}
          subject={`${isolated(group.title)} · ${t(game === "all" ? "group.allGames" : `${game}.name`)} (${nameOf(locale)})`}
          fileName={`wordherd-group-${locale}-${game}`}
          period={period}
          onPeriod={setPeriod}
        />
      )}
    </>
  );
}
