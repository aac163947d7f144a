import type { Lexicon } from "@/lib/games/definition";
import { commonWordsOf, type CommonWords, type Vocabulary } from "@/lib/lessons/vocabulary";
import type { Site } from "../site/site";
import { loadWords } from "../words/load-data";
import { loadWholeList } from "../words/load-whole-list";

export type LessonWords = { vocabulary: Vocabulary; lexicon: Lexicon; blocked: ReadonlySet<string> };

export async function loadCommonWords(
  site: Site,
  everyday: readonly string[],
  today: number,
): Promise<CommonWords> {
  const { locale, letters, settings } = site;
  const [daily, all] = await Promise.all([loadWords(site, settings.length), loadWords(site)]);
  return commonWordsOf({ locale, letters, list: daily.first, allGoals: all.first.goals, everyday }, today);
}

export async function loadLessonWords(site: Site, common: CommonWords): Promise<LessonWords> {
  const list = await loadWholeList(site, site.settings.length);
  return {
    vocabulary: common.withList(list),
    lexicon: { letters: site.letters, find: list.find },
    blocked: list.blocked,
  };
}
