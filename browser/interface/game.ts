// The parts of a game's page that React leaves alone: the header, the tabs, the board and the rules.
import type { InterfaceData } from "@/lib/language/interface";
import { describeLetters } from "@/lib/letters/describe";
import type { StringKey } from "@/lib/text/translate";
import type { Page, PageData } from "../board/page";
import { translatorOf } from "../board/translate";
import { running } from "../play/running";
import { dialogs } from "../site/dialogs";

const LABELS: Record<string, StringKey> = {
  "[data-open=help]": "help.title",
  "header [data-open=result]": "stats.title",
  "[data-open=menu]": "site.menu",
  ".tabs": "site.games",
  "[data-done]": "game.done",
};

function translateHeader(root: Element, { strings }: InterfaceData, { locale, settings }: Page): void {
  const label = (selector: string, text = ""): void =>
    root.querySelectorAll(selector).forEach((element) => element.setAttribute("aria-label", text));
  for (const [selector, key] of Object.entries(LABELS)) label(selector, strings[key]);
  label("[data-open=language]", `${strings["site.language"]}: ${settings.name} (${locale.toUpperCase()})`);
  root.querySelector(".streak-link .sr-only")?.replaceChildren(strings["streak.title"] ?? "");
  for (const tick of root.querySelectorAll<HTMLElement>("[data-done]")) {
    const game = tick.dataset.done;
    tick.parentElement?.replaceChildren(strings[`${game}.tab`] ?? strings[`${game}.name`] ?? "", tick);
  }
}

export function translateGame(data: InterfaceData): void {
  const { root, display } = running;
  if (!root || !display) return;
  const own = display.exported;
  const { digits } = data.conventions;
  // A file of a later release may lack a string of this page.
  const exported = JSON.parse(
    root.parentElement?.querySelector("#page-data")?.textContent ?? "{}",
  ) as Partial<PageData>;
  const t = translatorOf({
    ...data,
    locale: data.code,
    digits,
    strings: { ...exported.strings, ...data.strings },
  });
  const note = describeLetters(own.settings.letters, t);
  translateHeader(root, data, own);
  display.page = data.code === own.locale ? own : { ...own, digits, t, settings: { ...own.settings, note } };
  display.board.controller.update({});
  const dialog = dialogs.current();
  if (dialog !== "welcome" && dialog !== "help") return;
  dialogs.close();
  dialogs.open(dialog);
}
