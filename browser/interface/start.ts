// `/interface/start.js`: shows a page in the language that its address or the setting asks for.
import { matchLocale } from "@/lib/language/match-locale";
import { running } from "../play/running";
import { reveal } from "./current";
import { whenParsed } from "./parsed";
import { readSetting, removeFromAddress, writeSetting } from "./setting";
import { loadInterface, showInterface } from "./show";

/** Each language's code and aliases. The export writes it before this script. */
declare const LANGUAGES: string[][];

async function start(): Promise<void> {
  const locale = document.documentElement.lang;
  const asked = matchLocale(new URLSearchParams(location.search).getAll("ui"), LANGUAGES);
  if (asked) writeSetting(asked);
  removeFromAddress();
  const code = matchLocale([readSetting()], LANGUAGES) ?? locale;
  if (code === locale) return reveal();
  const [data] = await Promise.all([loadInterface(code), whenParsed()]);
  // On a slow line the player may have chosen again.
  if (readSetting() !== code) return reveal();
  showInterface(data, locale);
  // Other pages are React's, which reveals them once it has drawn them anew.
  if (running.display) reveal();
}

start().catch(reveal);
