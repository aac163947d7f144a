import { loadHistory } from "@/browser/store/history";
import type { GameRecord } from "@/lib/history/record";
import { recordedResult, type Result } from "@/lib/history/statistics";
import type { History } from "@/lib/transfer/backup";
import { conflictsOf, type Conflict } from "@/lib/transfer/conflicts";
import type { useSite } from "../site/site";
import { loadSite } from "./load-site";

/** This device's history, and its conflicts with an import. */
export type LocalHistory = {
  history: History;
  conflicts: Conflict[];
  resultOf: (record: GameRecord) => Result | undefined;
};

export async function loadLocalHistory(
  site: ReturnType<typeof useSite>,
  imported: readonly GameRecord[],
): Promise<LocalHistory> {
  const { history, isComplete } = await loadHistory();
  // With an incomplete history, the preview could not say which games the import replaces.
  if (!isComplete && imported.length > 0) throw new Error("The older games could not be read.");
  const conflicts = conflictsOf(history.games, imported);
  // The oldest records have no result, so such a game is scored by the letters of its language.
  const unscored = [...history.games, ...imported].filter(({ finishedAt, result }) => finishedAt && !result);
  const needed = site.languages.filter(
    ({ code }) =>
      conflicts.some(({ mine, wouldReplace }) => wouldReplace && mine.locale === code) &&
      unscored.some(({ locale }) => locale === code),
  );
  const sites = await Promise.all(needed.map(({ code }) => loadSite(site, code)));
  const resultOf = (record: GameRecord): Result | undefined =>
    record.finishedAt === undefined
      ? undefined
      : recordedResult(record, (sites.find(({ locale }) => locale === record.locale) ?? site).letters);
  return { history, conflicts, resultOf };
}
