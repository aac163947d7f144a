// A whole challenge link, as it is pasted with the message around it.
import { findChallenge } from "./challenge";

/** `page` is the game's route segment, which is empty for the front page. */
export type ChallengeLink = { locale: string; page: string; code: string };

const LONGEST_PATH = 200;

/** Undefined if the text has no such link. */
export function findChallengeLink(
  text: string,
): { challenge: ChallengeLink } | { problem: "bad-link" } | undefined {
  const mark = /(#|%23)c(=|%3d)/i.exec(text);
  if (!mark) return undefined;
  const [path = ""] = text.slice(Math.max(0, mark.index - LONGEST_PATH), mark.index).split(/\?[^/%]*$/);
  const segments = path.split(/\/|%2f/i).filter(Boolean);
  const [before = "", last = ""] = ["", ...segments].slice(-2);
  // A code reads only in its own language, which tells the language's segment from the game's.
  for (const place of [
    { locale: last, page: "" },
    { locale: before, page: last },
  ]) {
    const found = findChallenge(place.locale, text.slice(mark.index + mark[0].length));
    if (found) return { challenge: { ...place, code: found.code } };
  }
  return { problem: "bad-link" };
}
