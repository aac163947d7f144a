import { RACE_ROUTES } from "@/lib/protocol/races";
import type { Visitor } from "./visitor";

export function makeRace(visitor: Visitor) {
  return visitor.call(RACE_ROUTES.create, {
    locale: "en",
    game: "colors",
    rounds: 1,
    seconds: 600,
    name: "Ada",
  });
}
