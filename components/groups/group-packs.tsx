import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathToPack } from "@/browser/pack/opening";
import { pathTo } from "@/browser/site/paths";
import { countMarks } from "@/lib/pack/marks";
import type { Group } from "@/lib/protocol/groups";
import { useSite } from "../site/site";
import { PackRow } from "../ui/pack-row";
import { PackReport } from "./pack-report";
import { useGivenPacks } from "./use-given-packs";

/** The packs that a group has been given and, for its owner, the way to their results. */
export function GroupPacks({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { packs: all, refresh } = useGivenPacks();
  const [chosen, setChosen] = useState<string>();
  const packs = all.filter((pack) => pack.group === group.id);
  const reported = packs.find(({ id }) => id === chosen);
  const isOwner = group.you === group.owner;
  if (packs.length === 0 && !isOwner) return null;
  return (
    <section className="card flex flex-col gap-2">
      <h3 className="font-bold">{t("pack.title")}</h3>
      <ul className="divide-line divide-y empty:hidden">
        {packs.map(({ id, title, size, marks }) => (
          <PackRow
            key={id}
            href={pathToPack(locale, "given", `${group.id}.${id}`)}
            title={title}
            size={size}
            played={countMarks(marks).played}
            locale={locale}
          >
            {isOwner && (
              <button className="button min-h-9 px-3 text-sm" onClick={() => setChosen(id)}>
                {t("pack.report")}
              </button>
            )}
          </PackRow>
        ))}
      </ul>
      <p className="text-muted text-sm">{t(packs.length > 0 ? "pack.watched" : "pack.description")}</p>
      {isOwner && (
        <a className="button" href={pathTo(locale, "pack")}>
          {t("pack.new")}
        </a>
      )}
      {reported && isOwner && (
        <PackReport given={reported} onChange={refresh} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
