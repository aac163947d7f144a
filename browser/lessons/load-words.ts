import type { Lexicon } from "@/lib/games/definition";
import { vocabularyOf, type Vocabulary } from "@/lib/lessons/vocabulary";
import type { Site } from "../site/site";
import { loadWords } from "../words/load-data";
import { loadWholeList } from "../words/load-whole-list";

export type LessonWords = { vocabulary: Vocabulary; lexicon: Lexicon; blocked: ReadonlySet<string> };

export async function loadLessonWords(
  site: Site,
  everyday: readonly string[],
  today: number,
): Promise<LessonWords> {
  const { locale, letters, settings } = site;
  const [list, all] = await Promise.all([loadWholeList(site, settings.length), loadWords(site)]);
  return {
    vocabulary: vocabularyOf({ locale, letters, list, allGoals: all.first.goals, everyday }, today),
    lexicon: { letters, find: list.find },
    blocked: list.blocked,
  };
}
