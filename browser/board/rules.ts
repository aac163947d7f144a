// The rules. The board draws them itself, so that a newcomer does not wait for React to read them.
import { definitionOf } from "@/lib/games/definitions";
import { describeGoal } from "@/lib/games/describe";
import type { Difficulty, Mode } from "@/lib/games/game";
import { score, type Mark } from "@/lib/games/score";
import type { TileView, View } from "@/lib/games/view";
import type { WordPair } from "@/lib/language/example";
import { placesOf, type Word } from "@/lib/letters/letters";
import { VARIANT_WORDS } from "@/lib/puzzle/address";
import type { BoardKey } from "@/lib/games/board-strings";
import { pathTo } from "../site/paths";
import { icon } from "./icons";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";
import { badges, plainTiles } from "./rows";

const VARIANT_RULES = { isograms: "mastermind.traditional", counts: "herd.counts" } as const;

const paragraph = (...content: Child[]): Markup => element("p", {}, content);

function describeExample({ t, letters }: Page, { answer, guess }: WordPair): string {
  const { bulls, cows } = score(letters.read(answer).keys, letters.read(guess).keys);
  return t("help.example", {
    answer,
    guess,
    bulls: t("count.bulls", { count: bulls }),
    cows: t("count.cows", { count: cows }),
  });
}

/** The language's example words, scored by the real scorer. */
export function example(page: Page, { isCounted }: Pick<View, "isCounted">): Markup {
  const { t, letters } = page;
  const byLetter = definitionOf(page).move === "letter";
  const words = byLetter ? page.example : page.example.easy;
  const [answer, guess] = [letters.read(words.answer), letters.read(words.guess)];
  const row = (tiles: TileView[], ...beside: Child[]): Markup =>
    element("div", { class: "row" }, plainTiles(page, tiles), beside);
  const card = (rows: Markup[], ...remarks: Child[]): Markup =>
    element(
      "div",
      { class: "card example" },
      element(
        "div",
        {
          class: `boards${isCounted ? " boards-counted" : ""}`,
          dir: page.settings.direction,
          "data-paired": letters.isPaired,
          style: `--length:${answer.tiles.length}`,
          translate: "no",
          "aria-hidden": "true",
        },
        rows,
      ),
      remarks,
    );
  if (byLetter) {
    const letter = answer.keys.find((key, place) => answer.keys.indexOf(key) < place) ?? answer.keys[0] ?? "";
    const tiles = answer.tiles.map((text, place): TileView =>
      placesOf(letter, answer) & (1 << place) ? { text, mark: "bull" } : { text: "" },
    );
    const told = t("wordguess.example", { answer: answer.spelling, guess: letter });
    return card([row(tiles)], element("p", { translate: "no" }, told));
  }
  const scored = score(answer.keys, guess.keys);
  const tilesOf = ({ tiles, signs }: Word, marks: readonly Mark[] = []): TileView[] =>
    tiles.map((text, place) => ({ text, sign: signs?.[place], mark: marks[place] }));
  const name = (key: BoardKey): Markup => element("p", { class: "row-name" }, t(key));
  const legend = (["bull", "cow"] as const).map((mark) =>
    element(
      "li",
      {},
      element(
        "span",
        { class: `badge badge-${mark}`, translate: "no", lang: page.locale },
        letters.capital(guess.tiles[scored.marks.indexOf(mark)] ?? ""),
      ),
      element("span", {}, t(`help.${mark}`)),
    ),
  );
  return card(
    [
      name("help.hidden"),
      row(tilesOf(answer)),
      name("coach.guess"),
      row(tilesOf(guess, scored.marks), isCounted && badges(page, scored)),
    ],
    element("p", { class: "sr-only" }, describeExample(page, words)),
    element("ul", { class: "legend" }, legend),
    isCounted && paragraph(t("help.onlyCounts")),
  );
}

export function drawRules(page: Page, view: View, difficulty: Difficulty, mode: Mode | undefined): Markup {
  const { t, game } = page;
  const { move, variants, rulesKey, uses } = definitionOf(page);
  const aim = [describeGoal(view, t), t("help.tries", { count: view.triesAllowed })];
  const { note } = page.settings;
  // Nobody can begin without knowing that a character takes two tiles.
  const isNoteFirst = page.letters.isPaired;
  const rules = t(rulesKey(difficulty));
  const explained = (name: BoardKey, rule: BoardKey): Markup =>
    paragraph(element("strong", {}, t(name)), ` · ${t(rule)}`);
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
      note && isNoteFirst && paragraph(note),
      example(page, view),
      element(
        "div",
        { class: "choices" },
        uses.lessons &&
          element("a", { class: "button", href: pathTo(page.locale, "learn") }, t("help.lesson")),
        element(
          "button",
          { class: "button button-main", "data-do": "close" },
          t(uses.lessons && mode === "daily" ? "game.playToday" : "help.play"),
        ),
      ),
      element(
        "div",
        { class: "aside" },
        move === "word" &&
          element("p", { translate: "no" }, `${t("help.repeats")} ${describeExample(page, page.example)}`),
        move === "word" && page.letters.hasClusters && paragraph(t("help.clusters")),
        note && !isNoteFirst && element("p", { translate: "no" }, note),
        view.isCounted && paragraph(t("notes.tip")),
        mode === "daily" && paragraph(t("help.daily")),
        explained("difficulty.easy", `${game}.easy`),
        explained("difficulty.hard", `${game}.hard`),
        variants.map((variant) => explained(`game.${VARIANT_WORDS[variant]}`, VARIANT_RULES[variant])),
      ),
    ),
  );
}
