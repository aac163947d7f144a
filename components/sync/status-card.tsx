import { CircleCheck, RefreshCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { syncStatus, type SyncStatus } from "@/browser/sync/running";
import type { StringKey } from "@/lib/text/translate";
import { ErrorNote } from "../ui/error-note";

const STRINGS: Partial<Record<SyncStatus, StringKey>> = {
  saved: "sync.saved",
  saving: "sync.saving",
  limit: "sync.limit",
  storage: "sync.storage",
};

export function StatusCard(): ReactNode {
  const { t } = useTranslation();
  const status = useStore(syncStatus);
  const Icon = status === "saved" ? CircleCheck : status === "saving" ? RefreshCw : TriangleAlert;
  const isApiError =
    status === "offline" || status === "unavailable" || status === "rate" || status === "large";
  return (
    <section data-sync={status} className="card flex flex-col gap-3">
      <p role="status" className="flex items-center gap-3 font-semibold">
        <Icon size={24} className={`shrink-0 ${status === "saved" ? "text-bull" : ""}`} />
        {t(STRINGS[status] ?? "sync.waiting")}
      </p>
      {isApiError && <ErrorNote code={status} />}
    </section>
  );
}
