import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { keptPacks } from "@/browser/pack/kept-packs";
import type { GameId } from "@/lib/games/game";
import { parsePackCode } from "@/lib/pack/code";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { useStored } from "../query/use-stored";
import { useSite } from "../site/site";
import { Choice } from "../ui/choice";
import { EntryForm } from "./entry-form";
import { PackChoice } from "./pack-choice";
import { useWording } from "./use-wording";
import { RACE_GAMES } from "@/lib/race/games";
import { tabKeyOf } from "@/lib/games/definitions";

const ROUNDS = [1, 3, 5, 10];
const MINUTES = [1, 2, 3, 5, 10];

function openRace(invitation: string): void {
  location.hash = invitation;
}

export function NewRace(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { figure } = useWording();
  const [game, setGame] = useState<GameId>(RACE_GAMES[0]);
  const { value: kept = [] } = useStored(["packs"], keptPacks);
  const packs = kept.filter(({ about }) => about.locale === locale);
  const [packId, setPackId] = useState(() => new URLSearchParams(location.search).get("pack"));
  const pack = packs.find(({ id }) => id === packId);
  const [wantedRounds, setRounds] = useState(3);
  // A pack's word does not come twice.
  const capped = (count: number): number => Math.min(count, pack?.about.size ?? count);
  const rounds = capped(wantedRounds);
  const packCode = pack?.about.code;
  // A pack's words were chosen for its own game.
  useEffect(() => {
    if (!packCode) return;
    void parsePackCode(packCode).then((read) => {
      if ("pack" in read && RACE_GAMES.includes(read.pack.game)) setGame(read.pack.game);
    });
  }, [packCode]);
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
      packCode,
    });
    openRace(invitation);
  }

  return (
    <EntryForm action="start" enter={create}>
      <PackChoice packs={packs} chosen={pack} onChange={setPackId} />
      <Choice label={t("stats.game")} options={games} value={game} onChange={setGame} />
      <Choice
        label={t("race.rounds")}
        options={numbers([...new Set([...ROUNDS, rounds].map(capped))].sort((a, b) => a - b))}
        value={rounds}
        onChange={setRounds}
      />
      <Choice label={t("race.minutes")} options={numbers(MINUTES)} value={minutes} onChange={setMinutes} />
    </EntryForm>
  );
}
