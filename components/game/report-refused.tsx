import { useSyncExternalStore, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { useTranslation } from "react-i18next";
import { ReportButton } from "../site/report-button";
import { useSite } from "../site/site";

function watchToast(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  const toast = document.querySelector(".toast");
  if (toast) observer.observe(toast, { childList: true });
  return () => observer.disconnect();
}

/** A button in the place that the board's refusal leaves for it, so the game's own script needs none of this. */
export function ReportRefused({ word }: { word: string }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const place = useSyncExternalStore(watchToast, () => document.querySelector(".toast [data-report]"));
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
