import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { codeOf } from "@/lib/protocol/api-error";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { standings } from "@/lib/race/standings";
import type { RaceView } from "@/lib/race/view";
import { queryClient } from "../query/client";
import { RETRY_FOREVER } from "../query/live";
import { GuessBoards } from "../ui/guess-boards";
import { useWording } from "./use-wording";

/** What the others played in a round that is over. */
export function RivalBoards({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const { nameOf } = useWording();
  const input = { id: race.id, serial: race.serial };
  const { data } = useQuery(
    {
      queryKey: ["race-boards", input],
      queryFn: () => call(RACE_ROUTES.boards, input),
      ...RETRY_FOREVER,
      // A conflict means that the next round has begun.
      retry: (_, error) => codeOf(error) !== "conflict",
    },
    queryClient,
  );
  const rivals = standings(race).flatMap((row) => {
    const played = data?.racers.find(({ seat }) => seat === row.seat);
    return played && row.seat !== race.seat ? { row, boards: played.boards } : [];
  });
  if (rivals.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="font-bold">{t("race.boards")}</h2>
      <ul className="flex flex-wrap items-start gap-2">
        {rivals.map(({ row, boards }) => (
          <li key={row.seat} data-rival={nameOf(row)} className="card flex min-w-0 grow flex-col gap-2 p-2">
            <bdi className="w-0 min-w-full truncate text-center text-sm font-semibold">{nameOf(row)}</bdi>
            <GuessBoards boards={boards} locale={race.locale} />
          </li>
        ))}
      </ul>
    </section>
  );
}
