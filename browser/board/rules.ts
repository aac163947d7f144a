// How to play. The board draws this itself, so that a newcomer does not wait for React to learn them.
import { definitionOf } from "@/lib/games/definitions";
import { describeGoal } from "@/lib/games/describe";
import type { Difficulty, Mode } from "@/lib/games/game";
import { score } from "@/lib/games/score";
import type { TileView, View } from "@/lib/games/view";
import { placesOf } from "@/lib/letters/letters";
import { VARIANT_WORDS } from "@/lib/puzzle/address";
import type { BoardKey } from "@/lib/games/board-strings";
import { icon } from "./icons";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";
import { badges, plainTiles } from "./rows";

const VARIANT_RULES = { isograms: "mastermind.traditional", counts: "herd.counts" } as const;

const paragraph = (...content: Child[]): Markup => element("p", {}, content);

/** The language's example words, scored by the real scorer. */
export function example(page: Page, { isCounted }: Pick<View, "isCounted">): Markup {
  const { t, letters } = page;
  const [answer, guess] = [letters.read(page.example.answer), letters.read(page.example.guess)];
  const row = (tiles: TileView[], ...beside: Child[]): Markup =>
    element("div", { class: "row" }, plainTiles(page, tiles), beside);
  const card = (text: string, rows: Markup[], ...remarks: Child[]): Markup =>
    element(
      "div",
      { class: "card example" },
      element("p", { translate: "no" }, text),
      element(
        "div",
        {
          class: `boards${isCounted ? " boards-counted" : ""}`,
          "data-paired": letters.isPaired,
          style: `--length:${answer.tiles.length}`,
          translate: "no",
          "aria-hidden": "true",
        },
        rows,
      ),
      remarks,
    );
  if (definitionOf(page).move === "letter") {
    const letter = answer.keys.find((key, place) => answer.keys.indexOf(key) < place) ?? answer.keys[0] ?? "";
    const tiles = answer.tiles.map((text, place): TileView =>
      placesOf(letter, answer) & (1 << place) ? { text, mark: "bull" } : { text: "" },
    );
    return card(t("wordguess.example", { answer: answer.spelling, guess: letter }), [row(tiles)]);
  }
  const scored = score(answer.keys, guess.keys);
  const counts = {
    bulls: t("count.bulls", { count: scored.bulls }),
    cows: t("count.cows", { count: scored.cows }),
  };
  const tiles = guess.tiles.map((text, place) => ({
    text,
    sign: guess.signs?.[place],
    mark: isCounted ? undefined : scored.marks[place],
  }));
  return card(
    t("help.example", { ...page.example, ...counts }),
    [row(tiles, isCounted && badges(page, scored))],
    element("p", { class: "aside" }, `${t("help.repeats")} ${letters.hasClusters ? t("help.clusters") : ""}`),
  );
}

export function drawRules(page: Page, view: View, difficulty: Difficulty, mode: Mode | undefined): Markup {
  const { t, game } = page;
  const { move, variants, rulesKey } = definitionOf(page);
  const aim = [describeGoal(view, t), t("help.tries", { count: view.triesAllowed })];
  const rules = t(rulesKey(difficulty));
  const explained = (name: BoardKey, rule: BoardKey): Markup =>
    paragraph(element("strong", {}, t(name)), ` · ${t(rule)}`);
  const legend = (["bull", "cow"] as const).map((mark) =>
    element(
      "li",
      {},
      element("span", { class: `badge badge-${mark}` }),
      element("span", {}, t(`help.${mark}`)),
    ),
  );
  return element(
    "dialog",
    { class: "sheet", "aria-labelledby": "rules-title" },
    element(
      "div",
      { class: "sheet-body" },
      element(
        "div",
        { class: "sheet-head" },
        element("h2", { id: "rules-title", tabindex: -1, autofocus: true }, t("help.title")),
        element(
          "button",
          { class: "icon-button", "data-do": "close", "aria-label": t("site.close") },
          icon("close"),
        ),
      ),
      mode === "challenge" && paragraph(element("strong", {}, t("help.challenge"))),
      paragraph((difficulty === "hard" ? [rules, ...aim] : [...aim, rules]).join(" ")),
      move === "word" && element("ul", { class: "legend" }, legend),
      example(page, view),
      element("button", { class: "button button-main", "data-do": "close" }, t("help.play")),
      element(
        "div",
        { class: "aside" },
        view.isCounted && view.boards.length === 1 && paragraph(t("notes.tip")),
        mode === "daily" && paragraph(t("help.daily")),
        explained("difficulty.easy", `${game}.easy`),
        explained("difficulty.hard", `${game}.hard`),
        variants.map((variant) => explained(`game.${VARIANT_WORDS[variant]}`, VARIANT_RULES[variant])),
      ),
    ),
  );
}
