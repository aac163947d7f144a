import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { pageOf, pathTo } from "@/browser/site/paths";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, type DayResult, type Group, type Member } from "@/lib/protocol/groups";
import { queryClient } from "../query/client";
import { useLanguageName, useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { GuessBoards } from "../ui/guess-boards";
import { SITE } from "@/lib/site/identity";
import { Reactions } from "./reactions";

type Asked = { group: Group; member: string; day: number };

function PlayedGame({ group, member, day, locale, game, easy }: Asked & DayResult): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const nameOf = useLanguageName();
  const input = { id: group.id, member, locale, game, day: String(day) };
  const { data, error } = useQuery(
    { queryKey: ["guesses", input], queryFn: () => call(GROUP_ROUTES.readGuesses, input) },
    queryClient,
  );
  const errorCode = error ? codeOf(error) : undefined;
  return (
    <section className="card flex flex-col gap-2 p-3">
      <h3 className="font-bold">
        {t(`${game}.name`)}
        {locale !== site.locale && ` (${nameOf(locale)})`}
        {easy && <span className="text-muted font-normal"> · {t("difficulty.easy")}</span>}
      </h3>
      {data && <GuessBoards {...data} locale={locale} />}
      {errorCode === "forbidden" ? (
        <p className="text-muted flex items-center justify-between gap-3 text-sm">
          {t("group.spoiler")}
          <a className="button text-ink min-h-9 shrink-0 px-3" href={pathTo(locale, pageOf(game))}>
            {t("help.play")}
          </a>
        </p>
      ) : (
        errorCode && <ErrorNote code={errorCode} />
      )}
      <Reactions group={group} member={member} locale={locale} game={game} day={day} />
    </section>
  );
}

type Props = { group: Group; member: Member; day: number; onClose: () => void };

/** A member's games of the day. The server gives the guesses only of those that one has finished oneself. */
export function GuessesDialog({ group, member, day, onClose }: Props): ReactNode {
  const results = SITE.games.flatMap((game) => member.results.filter((result) => result.game === game));
  return (
    <Dialog title={member.name} onClose={onClose}>
      {results.map((result) => (
        <PlayedGame
          key={`${result.locale}/${result.game}`}
          group={group}
          member={member.id}
          day={day}
          {...result}
        />
      ))}
    </Dialog>
  );
}
