import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { listGiven } from "@/browser/pack/listing";
import type { Group } from "@/lib/protocol/groups";
import { originalOfGiven, type Given } from "@/lib/protocol/packs";
import { useSite } from "../site/site";
import { PackRow } from "../ui/pack-row";
import { PackReport } from "./pack-report";

type Props = { group: Group; packs: readonly Given[] };

/** Some of a group's packs and, for its owner, the way to their results. */
function PackList({ group, packs }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, ui } = useSite();
  const [chosen, setChosen] = useState<string>();
  const reported = packs.find((pack) => originalOfGiven(pack) === chosen);
  const isOwner = group.you === group.owner;
  return (
    <>
      <ul className="divide-line divide-y empty:hidden">
        {packs.map((pack) => (
          <PackRow key={originalOfGiven(pack)} pack={{ ...listGiven(pack, locale), isOwn: isOwner }} ui={ui}>
            {isOwner && (
              <button
                className="button min-h-9 px-3 text-sm"
                onClick={() => setChosen(originalOfGiven(pack))}
              >
                {t("pack.report")}
              </button>
            )}
          </PackRow>
        ))}
      </ul>
      {reported && isOwner && <PackReport given={reported} onClose={() => setChosen(undefined)} />}
    </>
  );
}

/** A year's packs would push the day's scores off the screen. */
const MOST_AT_TOP = 3;

/** The latest packs, for the top of the page. */
export function LatestPacks({ group, packs }: Props): ReactNode {
  const { t } = useTranslation();
  if (packs.length === 0) return null;
  return (
    <section className="card flex flex-col px-3 py-2">
      <h2 className="py-1 font-bold">{t("pack.title")}</h2>
      <PackList group={group} packs={packs.slice(0, MOST_AT_TOP)} />
      <p className="text-muted py-1 text-xs">{t("pack.watched")}</p>
    </section>
  );
}

export function EarlierPacks({ group, packs }: Props): ReactNode {
  const { t } = useTranslation();
  if (packs.length <= MOST_AT_TOP) return null;
  return (
    <section className="card flex flex-col px-3 py-2">
      <h2 className="py-1 font-bold">{t("pack.title")}</h2>
      <PackList group={group} packs={packs.slice(MOST_AT_TOP)} />
    </section>
  );
}
