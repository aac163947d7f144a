import { Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keptPacks, removePack } from "@/browser/pack/kept-packs";
import { homeOf, listKept } from "@/browser/pack/listing";
import { pathToPack } from "@/browser/pack/opening";
import type { PackProgress } from "@/lib/pack/progress";
import { useSite } from "../site/site";
import { useStored } from "../query/use-stored";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { PackRow } from "../ui/pack-row";

/** The packs that the player has made or begun. */
export function MyPacks(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { value: packs = [] } = useStored(["packs"], keptPacks);
  const [removing, setRemoving] = useState<PackProgress>();
  if (packs.length === 0) return null;
  return (
    <section className="card">
      <h2 className="font-bold">{t("pack.mine")}</h2>
      <ul className="divide-line divide-y">
        {packs.map((progress) => {
          const { code, locale } = progress.about;
          const pack = listKept(progress, site);
          return (
            <PackRow key={progress.id} pack={pack} ui={site.ui}>
              {pack.isOwn && (
                <a
                  className="icon-button"
                  aria-label={t("pack.edit")}
                  title={t("pack.edit")}
                  href={pathToPack(homeOf(locale, site), "edit", code)}
                >
                  <Pencil size={18} />
                </a>
              )}
              <button
                className="icon-button"
                aria-label={t("stats.remove")}
                title={t("stats.remove")}
                onClick={() => setRemoving(progress)}
              >
                <Trash2 size={18} />
              </button>
            </PackRow>
          );
        })}
      </ul>
      {removing && (
        <ConfirmDialog
          title={removing.about.title || t("stats.remove")}
          text={t("pack.removeAsk")}
          action={t("stats.remove")}
          onConfirm={() => removePack(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
