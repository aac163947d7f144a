// A player's word that a guess was wrongly refused, or that an answer is a poor one.
import * as v from "valibot";
import { LanguageCode, Nothing } from "./fields";
import { defineRoute } from "./route";

const REPORT_KINDS = ["missing", "answer"] as const;

export const REPORT_ROUTES = {
  report: defineRoute({
    method: "POST",
    path: "/reports",
    summary: "Count a report of a refused word or a bad answer. Nothing about the caller is kept.",
    access: "anyone",
    rate: "report",
    input: v.object({
      locale: LanguageCode,
      kind: v.picklist(REPORT_KINDS),
      word: v.pipe(v.string(), v.maxLength(100)),
    }),
    output: Nothing,
  }),
};

export type WordReport = v.InferOutput<typeof REPORT_ROUTES.report.input>;
