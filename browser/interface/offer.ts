// `/interface/offer.js`: offers a browser its own language, on one page, in room that the page has spare.
import { matchLocale } from "@/lib/language/match-locale";
import { create, element } from "../board/markup";
import { running } from "../play/running";
import { dialogs } from "../site/dialogs";
import { reveal, START_SCRIPT } from "./current";
import { whenParsed } from "./parsed";
import { readSetting, writeSetting } from "./setting";

/** Each language's code and aliases, and its words for the offer. The export writes them before this script. */
declare const LANGUAGES: string[][];
declare const OFFERS: Record<string, string>;

function offer(code: string): void {
  const buttons: Element[] = [];
  const withdraw = (): void => buttons.splice(0).forEach((button) => button.remove());

  function accept(): void {
    writeSetting(code);
    withdraw();
    reveal();
    // After a failure the page stays as it is, and the next one tries again.
    import(START_SCRIPT).catch(() => {});
  }

  function showAt(neighbor: Element | null, place: InsertPosition): void {
    if (!neighbor || readSetting()) return;
    const look = { class: "offer", lang: code, dir: "auto", "data-action": "interface" };
    const button = create(element("button", look, OFFERS[code]));
    button.addEventListener("click", accept);
    neighbor.insertAdjacentElement(place, button);
    buttons.push(button);
    writeSetting("");
  }

  const showInRules = (): void => showAt(document.querySelector("#rules-title"), "afterend");
  showInRules();
  dialogs.subscribe(showInRules);
  const showInSlot = (): void => showAt(document.querySelector("[data-offer]:empty"), "beforeend");
  showInSlot();
  // A game's page has its slot in the menu, which is drawn anew each time.
  if (running.root) new MutationObserver(showInSlot).observe(document.body, { childList: true });

  // The line under a board is empty until the first letter.
  const { controller } = running;
  const isUntouched = (): boolean => {
    const { view, draft } = controller?.state ?? {};
    return !draft?.tiles.length && view?.triesLeft === view?.triesAllowed;
  };
  if (!controller || !isUntouched()) return;
  showAt(document.querySelector("[data-help] [data-slot=notes]"), "beforeend");
  controller.store.subscribe(() => isUntouched() || document.querySelector(".slots .offer")?.remove());
}

const listed = navigator.languages.flatMap((tag) => matchLocale([tag], LANGUAGES) ?? []);
const [own] = listed;
if (!own || listed.includes(document.documentElement.lang)) writeSetting("");
else void whenParsed().then(() => offer(own));
