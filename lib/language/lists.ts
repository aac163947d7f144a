// The text of `goals.txt` and `guesses.txt`: one word a line, and after a tab its annotations.
import { parseDate } from "../puzzle/calendar";
import type { Goal } from "../puzzle/schedule";

type Line = { number: number; spelling: string; annotation: string };

function linesOf(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [word = "", ...annotations] = line.split("\t");
    const spelling = word.trim().normalize("NFC");
    return spelling ? [{ number: index + 1, spelling, annotation: annotations.join(" ") }] : [];
  });
}

export function parseWords(text: string): string[] {
  return linesOf(text).map((line) => line.spelling);
}

/** Reads the annotations `added 2027-01-31` and `retired 2027-01-31`. Any other is a remark. */
export function parseGoals(text: string): { goals: Goal[] } | { problem: string } {
  const goals: Goal[] = [];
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
    goals.push(goal);
  }
  return { goals };
}
