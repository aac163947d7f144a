// What a game's page is given at the export.
import type { GameId } from "@/lib/games/game";
import type { ExampleWords } from "@/lib/language/example";
import { siteOf, type Site, type SiteData } from "../site/site";
import { translatorOf, type PageTranslate, type Wording } from "./translate";

export type PageData = SiteData & Wording & { game: GameId; example: ExampleWords };

export type Page = Site & Pick<PageData, "game" | "example"> & { t: PageTranslate };

export function pageFrom(data: PageData): Page {
  return { ...data, ...siteOf(data), t: translatorOf(data) };
}
