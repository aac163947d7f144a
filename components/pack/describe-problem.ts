import { formatNumber } from "@/lib/language/localize";
import { PACK_LIMITS } from "@/lib/pack/pack";
import type { Translate } from "@/lib/text/translate";
import type { ReadProblem } from "@/lib/word-reader/types";

export function describeProblem(problem: ReadProblem, t: Translate, ui: string): string {
  switch (problem.kind) {
    case "too-many":
      return t("pack.tooMany", { most: formatNumber(PACK_LIMITS.words, ui) });
    case "too-large":
      return t("import.too-big", { size: problem.megabytes });
    case "undecodable":
      return t("import.undecodable", { encoding: problem.encoding.toUpperCase() });
    case "only-header":
      return t("import.empty");
    default:
      return t("pack.unreadable");
  }
}
