import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import type { GameId } from "@/lib/games/game";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { useSite } from "../site/site";
import { Choice } from "../ui/choice";
import { EntryForm } from "./entry-form";
import { useWording } from "./use-wording";
import { RACE_GAMES } from "@/lib/race/games";
import { tabKeyOf } from "@/lib/games/definitions";

const ROUNDS = [1, 3, 5, 10];
const MINUTES = [1, 2, 3, 5, 10];

export function NewRace(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { figure } = useWording();
  const [game, setGame] = useState<GameId>(RACE_GAMES[0]);
  const [rounds, setRounds] = useState(3);
  const [minutes, setMinutes] = useState(5);
  const games = RACE_GAMES.map((value) => ({ value, label: t(tabKeyOf(value)) }));
  const numbers = (values: number[]): { value: number; label: string }[] =>
    values.map((value) => ({ value, label: figure(value) }));

  async function create(name: string | undefined): Promise<void> {
    const { invitation } = await call(RACE_ROUTES.create, {
      locale,
      game,
      rounds,
      seconds: 60 * minutes,
      name,
    });
    location.hash = invitation;
  }

  return (
    <EntryForm action="start" enter={create}>
      <Choice label={t("stats.game")} options={games} value={game} onChange={setGame} />
      <Choice label={t("race.rounds")} options={numbers(ROUNDS)} value={rounds} onChange={setRounds} />
      <Choice label={t("race.minutes")} options={numbers(MINUTES)} value={minutes} onChange={setMinutes} />
    </EntryForm>
  );
}
