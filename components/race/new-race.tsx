import { useEffect, useState, type ReactNode } from "react";
import { call } from "@/browser/api/call";
import { keptPacks } from "@/browser/pack/kept-packs";
import { parsePackCode } from "@/lib/pack/code";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { RACE_GAMES, USUAL_CHOICES } from "@/lib/race/games";
import type { Choices } from "@/lib/race/race";
import { useStored } from "../query/use-stored";
import { useSite } from "../site/site";
import { EntryForm } from "./entry-form";
import { PackChoice } from "./pack-choice";
import { RaceChoices } from "./race-choices";

function openRace(invitation: string): void {
  location.hash = invitation;
}

export function NewRace(): ReactNode {
  const { locale } = useSite();
  const { value: kept = [] } = useStored(["packs"], keptPacks);
  const packs = kept.filter(({ about }) => about.locale === locale);
  const [packId, setPackId] = useState(() => new URLSearchParams(location.search).get("pack"));
  const pack = packs.find(({ id }) => id === packId);
  const [wanted, setWanted] = useState(USUAL_CHOICES);
  const choose = (change: Partial<Choices>): void => setWanted((before) => ({ ...before, ...change }));
  // A pack's word does not come twice.
  const choices = { ...wanted, rounds: Math.min(wanted.rounds, pack?.about.size ?? Infinity) };
  const packCode = pack?.about.code;
  // A pack's words were chosen for its own game.
  useEffect(() => {
    if (!packCode) return;
    void parsePackCode(packCode).then((read) => {
      if ("pack" in read && RACE_GAMES.includes(read.pack.game)) choose({ game: read.pack.game });
    });
  }, [packCode]);

  async function create(name: string | undefined): Promise<void> {
    openRace((await call(RACE_ROUTES.create, { ...choices, locale, name, packCode })).invitation);
  }

  return (
    <EntryForm action="start" enter={create}>
      <PackChoice packs={packs} chosen={pack} onChange={setPackId} />
      <RaceChoices choices={choices} packSize={pack?.about.size} onChange={choose} />
    </EntryForm>
  );
}
