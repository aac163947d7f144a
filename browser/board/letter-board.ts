// The board of a game of letters: a cow for each try, the letters that missed, and the word.
import type { Turn } from "@/lib/games/view";
import { cow } from "./icons";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";
import type { Stage } from "./word-boards";

export function letterBoard(
  { t, letters, locale: lang, settings }: Page,
  { view, held, sent }: Stage,
): Markup[] {
  const { boards, turns, triesAllowed, triesLeft, outcome } = view;
  const [board] = boards;
  const tiles = board?.rows[0]?.tiles ?? [];

  function listOf(kind: Turn["result"], label: string): Child {
    const list = turns.filter(({ result }) => result === kind).map(({ letter }) => letters.capital(letter));
    return (
      list.length > 0 &&
      element("span", {}, `${label}: `, element("bdi", { translate: "no", lang }, list.join(" ")))
    );
  }

  const unjudged = held || sent?.text;
  const cows = Array.from({ length: triesAllowed }, (_, index) =>
    cow({ class: index < triesLeft ? "cow" : "cow cow-gone" }),
  );
  const word = tiles.map(({ text, mark, sign }, place) =>
    element(
      "span",
      {
        class: text ? "tile tile-turned" : "tile tile-draft",
        "data-tile": true,
        "data-mark": mark,
        "data-sign": sign,
        style: `--place:${place}`,
      },
      letters.capital(text || (board?.missed?.[place] ?? "")),
    ),
  );
  const label = tiles
    .map(({ text }, place) => text || (board?.missed?.[place] ?? t("wordguess.hidden")))
    .join(", ");
  return [
    element(
      "div",
      {
        class: "boards letter-board",
        "data-paired": letters.isPaired,
        style: `--length:${view.length};--cows:${Math.ceil(triesAllowed / 2)}`,
      },
      element("div", { class: "meadow", "aria-hidden": "true" }, cows),
      element(
        "p",
        { class: "tries-left" },
        t("count.triesLeft", { count: triesLeft }),
        unjudged && [" · ", element("bdi", { translate: "no", lang }, `${letters.capital(unjudged)}…`)],
      ),
      element(
        "p",
        { class: "misses" },
        listOf("miss", t("wordguess.misses")),
        listOf("repeat", t("wordguess.repeats")),
      ),
      element(
        "div",
        {
          class: outcome === "won" ? "row row-won" : "row",
          dir: settings.direction,
          "data-row": 1,
          role: "img",
          translate: "no",
          "aria-label": label || t("wordguess.hidden"),
        },
        element("span", { class: "tiles", lang }, word),
      ),
    ),
  ];
}
