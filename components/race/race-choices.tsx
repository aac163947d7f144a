import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { tabKeyOf } from "@/lib/games/definitions";
import { RACE_GAMES } from "@/lib/race/games";
import { TIE_BREAKS, type Choices } from "@/lib/race/race";
import { Choice } from "../ui/choice";
import { useWording } from "./use-wording";

const ROUNDS = [1, 3, 5, 10];
const MINUTES = [1, 2, 3, 5, 10];

type Props = { choices: Choices; packSize?: number; onChange: (change: Partial<Choices>) => void };

export function RaceChoices({ choices, packSize = Infinity, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { figure } = useWording();
  const numbers = (values: number[]): { value: number; label: string }[] =>
    [...new Set(values)].sort((a, b) => a - b).map((value) => ({ value, label: figure(value) }));
  return (
    <>
      <Choice
        label={t("stats.game")}
        options={RACE_GAMES.map((value) => ({ value, label: t(tabKeyOf(value)) }))}
        value={choices.game}
        onChange={(game) => onChange({ game })}
      />
      <Choice
        label={t("race.rounds")}
        options={numbers([...ROUNDS.map((count) => Math.min(count, packSize)), choices.rounds])}
        value={choices.rounds}
        onChange={(rounds) => onChange({ rounds })}
      />
      <Choice
        label={t("race.minutes")}
        options={numbers(MINUTES)}
        value={choices.seconds / 60}
        onChange={(minutes) => onChange({ seconds: 60 * minutes })}
      />
      <Choice
        label={t("race.tieBreak")}
        options={TIE_BREAKS.map((value) => ({ value, label: t(`race.by.${value}`) }))}
        value={choices.tieBreak ?? "time"}
        onChange={(tieBreak) => onChange({ tieBreak })}
      />
    </>
  );
}
