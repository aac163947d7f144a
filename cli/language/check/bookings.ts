// The words that `goals.txt` puts on a date.
import type { Language } from "@/catalog/folder";
import { DEFINITIONS } from "@/lib/games/definitions";
import { NEVER_IN_ROUNDS } from "@/lib/language/lists";
import { makeDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { hasEnoughGoals, type GoalLists } from "@/lib/puzzle/schedule";
import { SITE } from "@/lib/site/identity";
import { findingOf, type Finding } from "./finding";

export function checkBookings({ settings }: Language, goals: GoalLists): Finding[] {
  const bookings = goals.all.flatMap((goal) => (goal.on ?? []).map((booking) => ({ goal, ...booking })));
  type Booked = (typeof bookings)[number];
  const finding = (fault: string, isFaulty: (booking: Booked, sameDay: Booked[]) => boolean): Finding[] =>
    findingOf(
      "goals.txt",
      fault,
      bookings
        .filter((booking) =>
          isFaulty(
            booking,
            bookings.filter(({ number }) => number === booking.number),
          ),
        )
        .map(({ goal, number, game }) => `${goal.spelling} on ${makeDate(number)} ${game}`),
    );
  const today = puzzleNumber(new Date());
  return [
    // A past date stays: the site may have offered the game then, and the pin guards it.
    ...finding(
      `site.json does not offer the game (name one of ${SITE.games.join(", ")} after the date)`,
      ({ game, number }) => number >= today && !SITE.games.includes(game),
    ),
    ...finding(`before puzzle 1, which is on ${makeDate(1)}`, ({ number }) => number < 1),
    ...finding(
      `the game's daily word has ${settings.length} letters`,
      ({ goal, game }) => !goals[DEFINITIONS[game].pool].includes(goal),
    ),
    ...finding(
      "more words on one date than the game has boards",
      ({ game }, sameDay) =>
        sameDay.filter((other) => other.game === game).length > DEFINITIONS[game].boardCount.daily,
    ),
    ...finding(
      "one word twice on one date",
      ({ goal }, sameDay) => sameDay.filter((other) => other.goal.spelling === goal.spelling).length > 1,
    ),
    ...finding(
      "too few goals for the game",
      ({ game, number }) => number >= 1 && !hasEnoughGoals(game, goals, number),
    ),
    ...finding(
      "retired by then",
      ({ goal: { retired = Infinity, spelling }, number }) =>
        retired !== NEVER_IN_ROUNDS &&
        retired <= number &&
        !goals.all.some((other) => other.spelling === spelling && (other.retired ?? Infinity) > number),
    ),
  ];
}
