import { Award, Circle } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { loadTally } from "@/browser/store/tally";
import { isStored } from "@/browser/streak/milestones";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { Definition } from "@/lib/games/definition";
import { derivedMilestones, MILESTONES, type Milestone } from "@/lib/history/milestones";
import { SITE } from "@/lib/site/identity";
import { useStored } from "../query/use-stored";
import { useSite } from "../site/site";

async function loadReached(): Promise<Milestone[]> {
  return [...derivedMilestones(await loadTally()), ...MILESTONES.filter(isStored)];
}

function hasGameOf(move: Definition["move"]): boolean {
  return SITE.games.some((game) => DEFINITIONS[game].move === move);
}

/** The milestones that this site's games and languages allow, with those that are reached marked. */
export function MilestonesCard({ isWaiting }: { isWaiting: boolean }): ReactNode {
  const { t } = useTranslation();
  const { languages } = useSite();
  const { value: reached, failed } = useStored(["milestones", isWaiting], () =>
    isWaiting ? null : loadReached(),
  );
  const isPossible: Partial<Record<Milestone, boolean>> = {
    swift: hasGameOf("word"),
    flawless: hasGameOf("letter"),
    language: languages.length > 1,
  };
  if (failed) return null;
  return (
    <section id="milestones" className="card flex scroll-mt-3 flex-col gap-2">
      <h2 className="font-semibold">{t("milestone.title")}</h2>
      <ul
        aria-busy={!reached}
        className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,16rem),1fr))] gap-1 aria-busy:invisible"
      >
        {MILESTONES.filter((name) => isPossible[name] ?? true).map((name) => {
          const isReached = reached?.includes(name) ?? false;
          return (
            <li
              key={name}
              data-milestone={name}
              data-done={isReached || undefined}
              className={`flex min-h-9 items-center gap-2 rounded-xl px-2 py-1 text-sm leading-tight ${isReached ? "bg-meadow" : "text-muted"}`}
            >
              {isReached ? (
                <Award role="img" aria-label={t("game.done")} size={20} className="shrink-0" />
              ) : (
                <Circle size={20} className="text-line shrink-0" />
              )}
              <span className="min-w-0">{t(`milestone.${name}`)}</span>
            </li>
          );
        })}
      </ul>
      <p className="text-muted text-xs">{t("milestone.unaided")}</p>
    </section>
  );
}
