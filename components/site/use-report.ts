import { useState } from "react";
import { send } from "@/browser/api/send";
import { REPORT_ROUTES, type WordReport } from "@/lib/protocol/reports";
import { SITE } from "@/lib/site/identity";
import { useAccount } from "./use-account";

type Reporting = {
  isOffered: boolean;
  /** The key of the string that tells how the last report went. */
  outcome?: "result.reported" | "result.unreported";
  report: (report: WordReport) => Promise<void>;
};

/** A second tap does not send a second report. */
const sent = new Set<string>();

function addressFor(address: string, report: WordReport): string {
  const isMail = address.startsWith("mailto:");
  const fields = isMail
    ? { subject: `${SITE.name}: ${report.locale} ${report.kind} ${report.word}` }
    : report;
  const query = Object.entries(fields).map(([name, text]) => `${name}=${encodeURIComponent(text)}`);
  return address + (address.includes("?") ? "&" : "?") + query.join("&");
}

/** Reports go to the server or, where there is none, to the address in `site.json`. */
export function useReport(): Reporting {
  const { reach } = useAccount();
  const [outcome, setOutcome] = useState<Reporting["outcome"]>();
  const address = reach === "static" ? SITE.reports : undefined;
  async function report(one: WordReport): Promise<void> {
    if (address) return void open(addressFor(address, one), "_blank", "noreferrer");
    const key = JSON.stringify(one);
    if (sent.has(key)) return;
    sent.add(key);
    try {
      await send(REPORT_ROUTES.report, one, { credentials: "omit" });
      setOutcome("result.reported");
    } catch {
      sent.delete(key);
      setOutcome("result.unreported");
    }
  }
  return { isOffered: reach === "up" || address !== undefined, outcome, report };
}
