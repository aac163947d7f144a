import { loadHistory } from "@/browser/store/history";
import type { GameRecord } from "@/lib/history/record";
import { recordedResult, type Result } from "@/lib/history/statistics";
import type { History } from "@/lib/transfer/backup";
import { rivalsOf, type Rival } from "@/lib/transfer/rivals";
import type { useSite } from "../site/site";
import { loadSite } from "./load-site";

/** The history that an import meets. */
export type Mine = {
  history: History;
  rivals: Rival[];
  resultOf: (record: GameRecord) => Result | undefined;
};

export async function loadMine(
  site: ReturnType<typeof useSite>,
  imported: readonly GameRecord[],
): Promise<Mine> {
  const { history, isWhole } = await loadHistory();
  // Nobody could say which games the import replaces.
  if (!isWhole && imported.length > 0) throw new Error("The older games could not be read.");
  const rivals = rivalsOf(history.games, imported);
  // Format 1 stored no result, so such a game is scored by the letters of its language.
  const unscored = [...history.games, ...imported].filter(({ finishedAt, result }) => finishedAt && !result);
  const needed = site.languages.filter(
    ({ code }) =>
      rivals.some(({ mine, wouldReplace }) => wouldReplace && mine.locale === code) &&
      unscored.some(({ locale }) => locale === code),
  );
  const sites = await Promise.all(needed.map(({ code }) => loadSite(site, code)));
  const resultOf = (record: GameRecord): Result | undefined =>
    record.finishedAt === undefined
      ? undefined
      : recordedResult(record, (sites.find(({ locale }) => locale === record.locale) ?? site).letters);
  return { history, rivals, resultOf };
}
