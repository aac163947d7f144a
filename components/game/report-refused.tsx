import { type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import type { BoardController } from "@/browser/board/controller";
import { ReportButton } from "../site/report-button";
import { useSite } from "../site/site";

/** A button in the place that the board's refusal leaves for it, so the game's own script needs none of this. */
export function ReportRefused({ controller }: { controller: BoardController }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const refusal = useStore(controller.store, (state) => state.refusal);
  if (refusal?.reason !== "not-a-word") return null;
  const word = refusal.word ?? controller.state.draft.tiles.join("");
  // The board has drawn the refusal by now: it subscribed first.
  const place = document.querySelector(".toast [data-report]");
  const button = (
    <ReportButton
      key={word}
      report={{ locale, kind: "missing", word }}
      label={t("refusal.report")}
      className="border-ink bg-card pointer-events-auto ms-1.5 rounded-xl border px-3 py-1.5 text-sm font-semibold shadow-lg"
    />
  );
  return place && createPortal(button, place);
}
