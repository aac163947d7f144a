// React leaves a game's header alone, so its streak is written here.
import { inDigits } from "@/lib/language/formats";
import { store } from "../store/store";
import { knownLength } from "../streak/known-streak";
import type { Display } from "./display";
import type { Session } from "./session";

export function showStreakInHeader(session: Session, display: Display): void {
  const figure = document.querySelector("[data-streak]");
  function show(): void {
    const text = inDigits(knownLength(session.state.today) ?? "", display.page.digits);
    if (figure && figure.textContent !== text) figure.textContent = text;
  }
  show();
  store.subscribe(show);
  display.board.controller.store.subscribe(show);
}
