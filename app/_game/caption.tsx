import { useDeferredValue, useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { disagrees, type Note } from "@/lib/games/notes";
import { outcome } from "@/lib/games/play";
import { dateFormat } from "@/lib/language/formats";
import { startOfDay } from "@/lib/puzzle/calendar";
import { useSite } from "@/components/site/site";
import type { SessionState } from "./session";

function dateOf(number: number, today: number, locale: string): string {
  const day = startOfDay(number);
  const year = day.getFullYear() === startOfDay(today).getFullYear() ? undefined : "numeric";
  return dateFormat(locale, { day: "numeric", month: "long", year }).format(day);
}

/** Which puzzle this is or, more pressing, that a row's notes cannot be right. */
export function Caption({
  state: { ticket, game, today = 0 },
  notes,
}: {
  state: SessionState;
  notes?: Note[][];
}): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  // A page's first date costs a slow phone a tenth of a second, so it waits until the game is running.
  const isDated = useDeferredValue(game !== undefined);
  const date = useMemo(
    () => isDated && ticket?.number !== undefined && dateOf(ticket.number, today, locale),
    [isDated, ticket, today, locale],
  );
  if (!ticket) return null;
  const doubtful =
    game && outcome(game) === "playing" && notes?.some((row, index) => disagrees(game, index, row));
  if (doubtful) return t("notes.disagree");
  const { number, mode, isograms } = game?.puzzle ?? ticket;
  if (number === undefined)
    return [t(`mode.${mode}`), isograms && t("game.traditional")].filter(Boolean).join(" · ");
  return [t("game.number", { number }), date].filter(Boolean).join(" · ");
}
