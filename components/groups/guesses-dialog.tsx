import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { pageOf, pathTo } from "@/browser/site/paths";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_ROUTES, type DayResult, type Guesses, type Member } from "@/lib/protocol/groups";
import { queryClient } from "../query/client";
import { useLanguageName, useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { SITE } from "@/lib/site/identity";

type Tiles = Guesses["boards"][number][number];

/** Under characters, tiles are narrow initials and wide finals. Others are squares, unless their text needs more. */
function Row({ tiles, locale }: { tiles: Tiles; locale: string }): ReactNode {
  const { t } = useTranslation();
  const size = tiles.some(({ sign }) => sign)
    ? "h-[38px] text-[12px] tracking-tighter odd:w-[24px] even:w-[32px]"
    : "h-[26px] min-w-[26px] text-[14px]";
  return (
    <li dir="auto" lang={locale} className="flex flex-wrap justify-center gap-[2px]">
      {tiles.map(({ text, sign, mark }, place) => (
        <span
          key={place}
          role="img"
          aria-label={[sign, text, t(`mark.${mark}`)].filter(Boolean).join(" ")}
          data-mark={mark}
          className={`tile rounded-md border text-center data-[mark=cow]:rounded-full data-[mark=cow]:border-2 ${size}`}
        >
          {sign && <span className="text-[15px]">{sign}</span>}
          {text}
        </span>
      ))}
    </li>
  );
}

function Boards({ boards, locale }: Guesses & { locale: string }): ReactNode {
  return (
    <div
      translate="no"
      className="mx-auto flex max-w-88 flex-wrap justify-center gap-x-4 gap-y-3 [--row:26px]"
    >
      {boards.map((rows, board) => (
        <ol key={board} className="flex flex-col gap-[2px]">
          {rows.map((tiles, row) => (
            <Row key={row} tiles={tiles} locale={locale} />
          ))}
        </ol>
      ))}
    </div>
  );
}

type Asked = { id: string; member: string; day: number };

function PlayedGame({ id, member, day, locale, game }: Asked & DayResult): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const nameOf = useLanguageName();
  const input = { id, member, locale, game, day: String(day) };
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
      </h3>
      {data && <Boards {...data} locale={locale} />}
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
    </section>
  );
}

type Props = { groupId: string; member: Member; day: number; onClose: () => void };

/** A member's games of the day. The server gives the guesses only of those that one has finished oneself. */
export function GuessesDialog({ groupId, member, day, onClose }: Props): ReactNode {
  const results = SITE.games.flatMap((game) => member.results.filter((result) => result.game === game));
  return (
    <Dialog title={member.name} onClose={onClose}>
      {results.map((result) => (
        <PlayedGame
          key={`${result.locale}/${result.game}`}
          id={groupId}
          member={member.id}
          day={day}
          {...result}
        />
      ))}
    </Dialog>
  );
}
