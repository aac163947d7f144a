// The text of `goals.txt` and `guesses.txt`: one word a line, and after a tab its annotations.
import { GAME_IDS, MAIN_GAME } from "../games/game";
import { parseDate } from "../puzzle/calendar";
import type { Booking, Goal } from "../puzzle/schedule";

type Line = { number: number; spelling: string; annotation: string };

function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [word = "", ...annotations] = line.split("\t");
    const spelling = word.trim().normalize("NFC");
    return spelling ? [{ number: index + 1, spelling, annotation: annotations.join("\t") }] : [];
  });
}

export function parseWords(text: string): string[] {
  return linesOf(text).map((line) => line.spelling);
}

/** Retired so long before puzzle 1 that no real date means the same, whatever the first day is. */
export const NEVER_IN_ROUNDS = -1_000_000;

const EDITS = /\b(added|retired)\b[\s:=]*[\d-]*/gi;
const BOOKING = /^(?:only )?on[ :=]*([\d-]+)(?: (?:in |for )?(\S+))?$/;

/** Only a clause that starts with `on` and has a digit counts: "checked on 2026-05-01" is a remark. */
function bookingsOf(annotation: string): { on: Booking[]; isOnly: boolean } | undefined {
  const clauses = annotation
    .toLowerCase()
    .replace(EDITS, "\t")
    .replace(new RegExp(`[\\t,;] *(?=(${GAME_IDS.join("|")}) *($|\\t))`, "g"), " ")
    .split(/[\t,;]/)
    .map((clause) => clause.trim().replace(/\s+/g, " "))
    .filter((clause) => /^(only )?on\b.*\d/.test(clause));
  const on: Booking[] = [];
  for (const clause of clauses) {
    const [, date = "", name = MAIN_GAME] = BOOKING.exec(clause) ?? [];
    const [number, game] = [parseDate(date), GAME_IDS.find((id) => id === name)];
    if (number === undefined || !game) return undefined;
    on.push({ number, game });
  }
  return { on, isOnly: clauses.some((clause) => clause.startsWith("only")) };
}

/**
 * Reads the annotations `added 2027-01-31`, `retired 2027-01-31` and `[only] on 2027-01-31 [GAME]`.
 * Any other is a remark.
 */
export function parseGoals(text: string): { goals: Goal[] } | { problem: string } {
  const goals: Goal[] = [];
  const booked: { spelling: string; on: Booking[]; isOnly: boolean }[] = [];
  for (const { number, spelling, annotation } of linesOf(text)) {
    const goal: Goal = { spelling };
    for (const edit of ["added", "retired"] as const) {
      const match = new RegExp(`\\b${edit}\\b[\\s:=]*([\\d-]*)`, "i").exec(annotation);
      if (!match) continue;
      const day = parseDate(match[1] ?? "");
      if (day === undefined)
        return { problem: `line ${number}: write a real date after "${edit}", as in "${edit} 2027-01-31"` };
      goal[edit] = day;
    }
    const bookings = annotation ? bookingsOf(annotation) : { on: [], isOnly: false };
    if (!bookings)
      return {
        problem: `line ${number}: write a real date after "on", as in "on 2027-01-31", and then at most one of ${GAME_IDS.join(", ")}`,
      };
    if (bookings.on.length > 0) booked.push({ spelling, ...bookings });
    if (bookings.on.length === 0 || (goal.added ?? goal.retired) !== undefined) goals.push(goal);
  }
  // A second line for a word gives it a date, and not a second place in the rounds.
  for (const { spelling, on, isOnly } of booked.sort((a, b) => Number(a.isOnly) - Number(b.isOnly))) {
    const goal = goals.find((other) => other.spelling === spelling);
    if (goal) goal.on = [...(goal.on ?? []), ...on];
    else goals.push({ spelling, ...(isOnly && { retired: NEVER_IN_ROUNDS }), on });
  }
  return { goals };
}
