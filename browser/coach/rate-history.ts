// Rates daily games in the coach's thread: the newest first, one at a time, each once.
import type { RatedDay, Scores } from "@/lib/history/progress";
import { gameOf, type GameRecord } from "@/lib/history/record";
import type { Site } from "../site/site";
import { keepRating, loadRatings, playOf } from "../store/ratings";
import { ask } from "./ask";

export type RatingProgress = { days: RatedDay[]; rated: number; failed: boolean };

/** One odd game must not hold up the older ones. More failures than this mean that the coach is out of reach. */
const MOST_FAILURES = 3;

/** What this page has asked, so that starting over repeats nothing, even without IndexedDB. */
const asked = new Map<string, Promise<Scores>>();

function rateOnce(site: Site, record: GameRecord): Promise<Scores> {
  const play = playOf(record);
  const scores =
    asked.get(play) ??
    ask(site, "rate", gameOf(record, site.letters)).then(({ skill, luck }) => ({ skill, luck }));
  asked.set(play, scores);
  scores.catch(() => asked.delete(play));
  return scores;
}

/** Yields what is known at once, and again after each game. The records are of one game in the site's language. */
export async function* rateHistory(
  site: Site,
  records: readonly GameRecord[],
): AsyncGenerator<RatingProgress> {
  const games = records
    .map((record) => ({ record, number: record.number ?? 0, play: playOf(record) }))
    .sort((a, b) => b.number - a.number);
  const known = records[0] ? await loadRatings(site.locale, records[0].game) : new Map<string, Scores>();
  const waiting = games.filter(({ play }) => !known.has(play));
  let rated = games.length - waiting.length;
  let failures = 0;
  const progress = (): RatingProgress => ({
    days: games.map(({ number, play }) => ({ number, ...known.get(play) })),
    rated,
    failed: failures > 0,
  });

  yield progress();
  for (const { record, play } of waiting) {
    try {
      const scores = await rateOnce(site, record);
      await keepRating(record, scores);
      known.set(play, scores);
      rated++;
    } catch {
      if (++failures > MOST_FAILURES) return;
    }
    yield progress();
  }
}
