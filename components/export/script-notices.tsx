import type { ReactNode } from "react";
import { isTooOld } from "@/browser/site/too-old";
import type { Translate } from "@/lib/text/translate";
import { ExportedOnly } from "../layout/exported-only";
import { InlineScript, Source } from "./inline-script";

/** Hides the notice by running at all, and shows it again with another text if a later script fails. */
function watchScripts(unloaded: string, old: string, showsAge: typeof isTooOld): void {
  const notice = document.getElementById("script-notice") as HTMLElement;
  notice.textContent = old;
  // Not even a game's own script runs in a browser from before dialogs.
  notice.hidden = "HTMLDialogElement" in window;
  function onError(event: ErrorEvent): void {
    // A script that is fetched on demand lacks this mark, and its failure is told where it was wanted.
    const isUnloaded = event.target instanceof HTMLScriptElement && event.target.dataset.cfasync;
    // A running game has its own notices.
    if (!(isUnloaded || showsAge(event)) || document.querySelector("[data-status]")) return;
    notice.textContent = isUnloaded ? unloaded : old;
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
        args={[t("site.loadFailed"), t("site.oldBrowser"), new Source(isTooOld)]}
      />
    </ExportedOnly>
  );
}
