import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { pathTo } from "@/browser/site/paths";
import { reachedHere } from "@/browser/streak/milestones";
import type { StoredMilestone } from "@/lib/history/milestone-kind";
import type { Milestone } from "@/lib/history/milestones";
import { useSite } from "../site/site";

type Props = { by: string; derived?: readonly Milestone[] };

/** A quiet line for each milestone that one game, riddle or lesson has just reached. */
export function MilestoneNote({ by, derived = [] }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const here = useStore(reachedHere);
  const names = [...derived, ...(Object.keys(here) as StoredMilestone[]).filter((name) => here[name] === by)];
  return names.map((name) => (
    <a
      key={name}
      data-reached={name}
      href={`${pathTo(locale, "stats")}#milestones`}
      className="flex min-h-6 items-center gap-1.5 text-sm leading-tight hover:underline"
    >
      <Award size={18} className="text-bull shrink-0" />
      <span className="min-w-0">{t("milestone.reached", { name: t(`milestone.${name}`) })}</span>
    </a>
  ));
}
