// Packs as the rows of a list.
import { countMarks } from "@/lib/pack/marks";
import { countFinished, type PackProgress } from "@/lib/pack/progress";
import type { Given } from "@/lib/protocol/packs";
import { addressOfGiven } from "./given-packs";
import { isMaker, keptPack } from "./kept-packs";
import { pathToPack } from "./opening";

export type ListedPack = {
  id: string;
  href: string;
  title: string;
  size: number;
  played: number;
  isOwn: boolean;
};

type Site = { locale: string; languages: readonly { code: string }[] };

/** The pack's own language, if the site has it. */
export function homeOf(own: string, { locale, languages }: Site): string {
  return languages.some(({ code }) => code === own) ? own : locale;
}

export function listKept(progress: PackProgress, site: Site): ListedPack {
  const {
    id,
    about: { code, title, size, locale },
  } = progress;
  const href = pathToPack(homeOf(locale, site), "play", code);
  return { id, href, title, size, played: countFinished(progress), isOwn: isMaker(id) };
}

/** The device may have results that the server has yet to get. */
export function listGiven(given: Given, locale: string): ListedPack {
  const { id, title, size, marks } = given;
  const kept = keptPack(id);
  const played = Math.max(countMarks(marks).played, kept ? countFinished(kept) : 0);
  return {
    id,
    href: pathToPack(locale, "given", addressOfGiven(given)),
    title,
    size,
    played,
    isOwn: isMaker(id),
  };
}
