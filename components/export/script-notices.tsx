import type { ReactNode } from "react";
import { isTooOld } from "@/browser/site/too-old";
import type { Translate } from "@/lib/text/translate";
import { ExportedOnly } from "../layout/exported-only";
import { FunctionSource, InlineScript } from "./inline-script";

/** Hides the notice that scripts are blocked, and shows it again with another text if a later script fails. */
function watchScripts(
  loadFailedText: string,
  oldBrowserText: string,
  isOldBrowserError: typeof isTooOld,
): void {
  const notice = document.getElementById("script-notice") as HTMLElement;
  notice.textContent = oldBrowserText;
  // A browser without <dialog> is too old even for the board's script.
  notice.hidden = "HTMLDialogElement" in window;
  function onError(event: ErrorEvent): void {
    // Only the page's own scripts have this attribute. Code that fetches a script later reports its own failure.
    const isLoadError = event.target instanceof HTMLScriptElement && event.target.dataset.cfasync;
    // A running game has its own notices.
    if (!(isLoadError || isOldBrowserError(event)) || document.querySelector("[data-status]")) return;
    notice.textContent = isLoadError ? loadFailedText : oldBrowserText;
    notice.hidden = false;
  }
  addEventListener("error", onError, true);
}

/** Says why a page does nothing: its scripts are off, blocked, not loaded, or too new for the browser. */
export function ScriptNotices({ t }: { t: Translate }): ReactNode {
  return (
    <ExportedOnly>
      <noscript>
        <p className="script-notice">{t("site.noScript")}</p>
      </noscript>
      <p id="script-notice" className="script-notice" role="alert" data-nosnippet="">
        {t("site.blocked")}
      </p>
      <InlineScript
        run={watchScripts}
        args={[t("site.loadFailed"), t("site.oldBrowser"), new FunctionSource(isTooOld)]}
      />
    </ExportedOnly>
  );
}
