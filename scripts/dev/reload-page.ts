// Runs in every page of `npm run dev`, and reloads it after an edit that Next.js cannot apply in place. It polls,
// because an open stream in each tab would use up the browser's six connections to the server.
import { pathTo } from "@/browser/site/paths";
import type { LastEdit } from "./page-files.js";

const POLL_MS = 300;

/** Next.js does not bundle the board's script, so it cannot show that script's errors. */
const errorDialog = document.createElement("dialog");
errorDialog.style.cssText =
  "margin: auto; padding: 1rem; white-space: pre-wrap; font-family: monospace; direction: ltr";

async function poll(): Promise<void> {
  const pageAgeMs = performance.now();
  const edit = await fetch(pathTo("_dev", "last-edit"), { cache: "no-store" })
    .then((response) => response.json() as Promise<LastEdit>)
    // The server has stopped. If it starts again, that counts as an edit.
    .catch(() => undefined);
  if (edit && edit.ageMs < pageAgeMs) return location.reload();
  if (edit?.errors && !errorDialog.isConnected) {
    errorDialog.textContent = edit.errors;
    document.body.append(errorDialog);
    errorDialog.showModal();
  }
  setTimeout(poll, POLL_MS);
}

void poll();
