// The line above the board: which puzzle this is, its difficulty, and what can be done beside playing.
import { definitionOf } from "@/lib/games/definitions";
import { DIFFICULTIES, type Difficulty } from "@/lib/games/game";
import { hasBegun } from "@/lib/games/play";
import type { View } from "@/lib/games/view";
import { lengthsOf } from "@/lib/language/lengths";
import { AIDS, VARIANT_WORDS } from "@/lib/puzzle/address";
import { startOfDay } from "@/lib/puzzle/calendar";
import { boardsOf, type PracticeKind, type PuzzleRequest } from "@/lib/puzzle/request";
import type { Loading, Ready } from "@/lib/session/state";
import { mayHint } from "@/lib/session/step";
import { icon } from "./icons";
import { element, type Child, type Markup } from "./markup";
import type { Page } from "./page";

type Open = Loading | Ready;

function nameOf({ t }: Page, { request, game, today }: Open): string {
  const { number, mode, isograms } = game?.puzzle ?? request;
  if (number === undefined)
    return [mode !== "daily" && t(`mode.${mode}`), isograms && t("game.traditional")]
      .filter(Boolean)
      .join(" · ");
  const day = startOfDay(number);
  const form = day.getMonth() + (day.getFullYear() === startOfDay(today).getFullYear() ? 0 : 12);
  return `${t("game.number", { number })} · ${t(`date.${form}`, { day: day.getDate(), year: day.getFullYear() })}`;
}

/** The puzzle's name, unless a hint is on its way or has failed. */
function caption(page: Page, state: Open, view: View): Child {
  const { t } = page;
  const { hint, deduction } =
    state.phase === "ready" && view.outcome === "playing" ? state : ({} as Partial<Ready>);
  if (hint && hint.status !== "given")
    return element("strong", {}, t(hint.status === "failed" ? "site.loadFailed" : "coach.thinking"));
  const [left, another] = deduction?.left ?? [];
  return [
    element("span", {}, nameOf(page, state)),
    left !== undefined && another === undefined && element("b", {}, t("count.wordsLeft", { count: left })),
  ];
}

function select(
  name: string,
  label: string,
  value: string | number,
  options: [string | number, string][],
  disabled = false,
): Markup {
  return element(
    "select",
    { name, class: "choice", "aria-label": label, "data-value": value, disabled },
    options.map(([option, text]) => element("option", { value: option, selected: option === value }, text)),
  );
}

function practiceOptions({ t, settings, sets }: Page, request: PuzzleRequest): Child[] {
  const { pool, boardCount, variants } = definitionOf(request);
  const lengths = lengthsOf(settings).map((count): [number, string] => [
    count,
    t("count.letters", { count }),
  ]);
  const boards = boardCount.practice.map((count): [number, string] => [count, t("count.words", { count })]);
  if (pool === "all") lengths.unshift([0, t("game.anyLength")]);
  const chip = (name: keyof PracticeKind, label: string): Markup =>
    element(
      "button",
      { class: "chip", "data-do": `variant ${name}`, "aria-pressed": String(request[name] ?? false) },
      label,
    );
  return [
    boards.length > 1 && select("boards", t("game.boards"), boardsOf(request), boards),
    settings.otherLengths &&
      !request.basic &&
      select("length", t("game.length"), request.length ?? 0, lengths),
    variants.map((variant) => chip(variant, t(`game.${VARIANT_WORDS[variant]}`))),
    sets.basic && AIDS.map((aid) => chip(aid, t(`game.${aid}`))),
  ];
}

/** Every control is always drawn, and hidden when it has no use, so that none loses the focus to a neighbor. */
export function controls(page: Page, state: Open | undefined, view: View, preferred: Difficulty): Markup[] {
  const { t } = page;
  const { game, request } = state ?? {};
  const isOver = view.outcome !== "playing";
  const begun = game !== undefined && hasBegun(game);
  const isPractice = request?.mode === "practice" && !request.replay;
  const tool = (
    name: Parameters<typeof icon>[0],
    label: string,
    action: Record<string, string>,
    isOffered: boolean,
  ): Markup =>
    element(
      "button",
      { class: "tool", ...action, "aria-label": label, title: label, hidden: isOver || !isOffered },
      icon(name),
    );
  const levels = DIFFICULTIES.map((level): [string, string] => [level, t(`difficulty.${level}`)]);
  return [
    element(
      "div",
      { class: "controls" },
      element("p", { class: "caption", "aria-live": "polite" }, state && caption(page, state, view)),
      tool(
        "hint",
        t("coach.hint"),
        { "data-do": "hint", "data-action": "hint" },
        game !== undefined && mayHint(game),
      ),
      tool(
        "flag",
        t("game.giveUp"),
        { "data-open": "give-up" },
        game !== undefined && game.puzzle.mode !== "daily",
      ),
      element("button", { class: "chip", "data-open": "result", hidden: !isOver }, t("game.result")),
      element(
        "button",
        { class: "chip button-main", "data-do": "again", hidden: !isOver || !isPractice },
        t("game.again"),
      ),
      element(
        "span",
        { hidden: isOver && isPractice },
        select("difficulty", t("difficulty.label"), game?.difficulty ?? preferred, levels, begun || !state),
      ),
    ),
    element(
      "div",
      { class: "controls options", hidden: !isPractice },
      isPractice && practiceOptions(page, request),
    ),
  ];
}
