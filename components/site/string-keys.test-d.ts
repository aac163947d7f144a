// A test that `tsc` runs: it fails if one of these wrong keys is accepted.
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import { describeEnding } from "@/lib/games/describe";
import type { Game, GameId } from "@/lib/games/game";

export function useI18nextKeys(game: GameId, anyText: string): void {
  const { t } = useTranslation();
  t("result.lost");
  t("count.bulls", { count: 2 });
  t(`${game}.name`);
  // @ts-expect-error A typing mistake.
  t("result.lots");
  // @ts-expect-error A default text does not excuse it.
  t("result.lots", "Not this time");
  // @ts-expect-error A group, not a string.
  t("result");
  // @ts-expect-error The count chooses the suffix.
  t("count.bulls_one", { count: 1 });
  // @ts-expect-error A plural needs its count.
  t("count.bulls");
  // @ts-expect-error Only one game has it.
  t(`${game}.misses`);
  // @ts-expect-error It could be any key.
  t(anyText);
}

export function boardKeys({ t, game }: Page, played: Game, anyText: string): void {
  t("coach.hint");
  t("count.bulls", { count: 2 });
  t(`${game}.name`);
  // @ts-expect-error A typing mistake.
  t("help.titel");
  // @ts-expect-error The count chooses the suffix.
  t("count.bulls_one", { count: 1 });
  // @ts-expect-error A plural needs its count.
  t("count.bulls");
  // @ts-expect-error Only one game has it.
  t(`${game}.misses`);
  // @ts-expect-error It could be any key.
  t(anyText);
  // @ts-expect-error A game's page does not carry it for the board.
  t("result.lost");
  // @ts-expect-error Nor the strings that this function uses.
  describeEnding(played, t);
}
