import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { keptPacks } from "@/browser/pack/kept-packs";
import { listGiven, listKept } from "@/browser/pack/listing";
import { originalIn } from "@/lib/pack/progress";
import { originalOfGiven } from "@/lib/protocol/packs";
import { useGivenPacks } from "../groups/use-given-packs";
import { useStored } from "../query/use-stored";
import { useSite } from "../site/site";
import { PackRow } from "../ui/pack-row";

const MOST_SHOWN = 5;

/** Each group's latest pack, and then the packs that the player has yet to finish. */
export function TodayPacks(): ReactNode {
  const site = useSite();
  const given = useGivenPacks();
  const { value: kept = [] } = useStored(["packs"], keptPacks);
  const latest = given.filter((pack) => given.find(({ group }) => group === pack.group) === pack);
  const inGroups = new Set(given.map(originalOfGiven));
  const open = [
    ...given.map((pack) => listGiven(pack, site.locale)),
    ...kept.filter((pack) => !inGroups.has(originalIn(pack))).map((pack) => listKept(pack, site)),
  ].filter(({ played, size, isOwn }) => played < size && (played > 0 || !isOwn));
  const all = [...latest.map((pack) => listGiven(pack, site.locale)), ...open];
  const rows = [...new Map(all.map((row) => [row.id, row])).values()].slice(
    0,
    Math.max(MOST_SHOWN, latest.length),
  );
  if (rows.length === 0) return null;
  return (
    <ul className="card divide-line divide-y px-3 py-0.5">
      {rows.map((row) => (
        <PackRow key={row.id} pack={row} ui={site.ui}>
          <ChevronRight size={18} className="text-muted pointer-events-none -ms-7 shrink-0 rtl:rotate-180" />
        </PackRow>
      ))}
    </ul>
  );
}
