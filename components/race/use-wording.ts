import { useTranslation } from "react-i18next";
import { inDigits } from "@/lib/language/formats";
import type { Terms } from "@/lib/race/race";
import type { RacerRow } from "@/lib/race/view";
import { isolated } from "@/lib/text/isolated";
import { useSite } from "../site/site";

type Wording = {
  figure: (number: number) => string;
  /** Minutes and seconds. */
  clock: (seconds: number) => string;
  scoring: (terms: Terms) => string;
  nameOf: (row: RacerRow) => string;
  /** Isolated, so that a name in another direction does not reorder its sentence. */
  isolated: (row: RacerRow) => string;
};

export function useWording(): Wording {
  const { t } = useTranslation();
  const { digits } = useSite();
  const figure = (number: number): string => inDigits(number, digits);
  const nameOf = ({ name, seat }: RacerRow): string => name || t("race.unnamed", { number: figure(seat) });
  return {
    figure,
    clock: (seconds) =>
      `${figure(Math.floor(seconds / 60))}:${figure(Math.floor((seconds % 60) / 10))}${figure(seconds % 10)}`,
    scoring: ({ tieBreak }) => t(tieBreak === "tries" ? "race.scoringByTries" : "race.scoring"),
    nameOf,
    isolated: (row) => isolated(nameOf(row)),
  };
}
