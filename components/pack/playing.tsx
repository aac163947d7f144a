import { useEffect, useMemo, useSyncExternalStore, type ReactNode } from "react";
import { keepPack, keptPack } from "@/browser/pack/kept-packs";
import { listFor, type OpenPack } from "@/browser/pack/word-board";
import { store } from "@/browser/store/store";
import { parseJson } from "@/lib/history/format";
import type { ExampleWords } from "@/lib/language/example";
import { fragmentFor } from "@/lib/pack/address";
import { courseOf, isStillOpen, newRound } from "@/lib/pack/course";
import type { PackProgress } from "@/lib/pack/progress";
import { usePage } from "../board/use-page";
import { useGivenPacks } from "../groups/use-given-packs";
import { useToday } from "../site/use-today";
import { useSite } from "../site/site";
import { onDemand } from "../ui/on-demand";
import { Cover } from "./cover";
import { PackFrame } from "./pack-frame";
import { Summary } from "./summary";
import { useLaterVersion } from "./use-later-version";
import { useTurn } from "./use-turn";

/** The cover shows first, and the board's code comes while it is read. */
const WordScreen = onDemand(async () => (await import("./word-screen")).WordScreen, <PackFrame />);

const UNPLAYED = { first: {}, again: {} };

type Props = { open: OpenPack; example: ExampleWords };

/** A pack's cover, which also has its summary, or one of its words. */
export function Playing({ open, example }: Props): ReactNode {
  const given = useGivenPacks();
  const site = useSite();
  const today = useToday();
  const { id, pack, words } = open;
  const page = usePage(pack.game, example);
  const stored = useSyncExternalStore(store.subscribe, () => JSON.stringify(keptPack(id)));
  const plays = useMemo(() => (parseJson(stored) as PackProgress | undefined) ?? UNPLAYED, [stored]);
  const course = courseOf(pack, plays, today);
  const [turn, show] = useTurn(id, course.next);
  const later = useLaterVersion(open, given);
  // A correction waits until the word on the board is left.
  useEffect(() => void (later && !turn && location.replace(fragmentFor("play", later))), [later, turn]);
  useEffect(() => WordScreen.preload(), []);
  // The lists are fetched now, so that they are there offline.
  useEffect(() => words.forEach((word) => void listFor(site, pack, word)), [site, pack, words]);

  function go(again: PackProgress["again"] = {}): void {
    keepPack(open, { again });
    if (later) return location.replace(fragmentFor("play", later));
    show(courseOf(pack, keptPack(id) ?? plays, today).next);
  }

  const tryAgain = (): void => go(newRound(plays, course.missed, Date.now()));
  const summary = <Summary open={open} course={course} onAgain={tryAgain} />;
  const word = turn && isStillOpen(turn, plays, course) && words[turn.index];
  if (!turn || !word)
    return (
      <Cover open={open} page={page} course={course} onGo={() => go()}>
        {summary}
      </Cover>
    );
  return (
    <WordScreen
      key={`${turn.round} ${turn.index} ${site.ui}`}
      page={page}
      open={open}
      word={word}
      turn={turn}
      onNext={course.next && (() => go())}
      onLeave={() => show()}
    >
      {summary}
    </WordScreen>
  );
}
