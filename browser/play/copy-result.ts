// Copies a finished game's result where React has not come to do so.
import { addressToShare } from "@/lib/puzzle/address";
import type { State } from "@/lib/session/state";
import { makeShareText } from "@/lib/share/share-text";
import type { Page } from "../board/page";
import { pageOf, pathTo } from "../site/paths";
import { store } from "../store/store";
import type { Display } from "./display";

export async function copyResult(page: Page, state: State, display: Display): Promise<void> {
  if (state.phase === "problem" || !state.game) return;
  const { puzzle } = state.game;
  const { highContrast, shareLink } = store.preferences();
  const address = pathTo(page.locale, pageOf(page.game)) + addressToShare(puzzle, state.today);
  const link = shareLink ? location.origin + address : undefined;
  const text = makeShareText(state.game, { direction: page.settings.direction, highContrast, link });
  try {
    await navigator.clipboard.writeText(text);
    display.show({ copying: { puzzle } });
  } catch {
    display.show({ copying: { puzzle, byHand: text } });
    const field = document.querySelector<HTMLTextAreaElement>(".copier textarea");
    field?.focus();
    field?.select();
  }
}
