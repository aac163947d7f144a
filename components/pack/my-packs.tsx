import { Pencil, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keptPacks, removePack } from "@/browser/pack/kept-packs";
import { pathToPack } from "@/browser/pack/opening";
import { countFinished, type PackProgress } from "@/lib/pack/progress";
import { useSite } from "../site/site";
import { useStored } from "../query/use-stored";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { PackRow } from "../ui/pack-row";

/** The packs that the player has made or begun. */
export function MyPacks(): ReactNode {
  const { t } = useTranslation();
  const { locale, languages } = useSite();
  const { value: packs = [] } = useStored(["packs"], keptPacks);
  const [removing, setRemoving] = useState<PackProgress>();
  if (packs.length === 0) return null;
  return (
    <section className="card">
      <h2 className="font-bold">{t("pack.mine")}</h2>
      <ul className="divide-line divide-y">
        {packs.map((progress) => {
          const { code, title, size, locale: own } = progress.about;
          const home = languages.some((language) => language.code === own) ? own : locale;
          return (
            <PackRow
              key={progress.id}
              href={pathToPack(home, "play", code)}
              title={title}
              size={size}
              played={countFinished(progress)}
              locale={locale}
            >
              <a
                className="icon-button"
                aria-label={t("pack.edit")}
                title={t("pack.edit")}
                href={pathToPack(home, "edit", code)}
              >
                <Pencil size={18} />
              </a>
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
          onConfirm={() => removePack(removing.id)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
