import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PackProgress } from "@/lib/pack/progress";
import { isolated } from "@/lib/text/isolated";

type Props = { packs: readonly PackProgress[]; chosen?: PackProgress; onChange: (id: string) => void };

/** Whether a race has the site's words or those of one of the player's packs. */
export function PackChoice({ packs, chosen, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  if (packs.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <label className="flex flex-col gap-1.5 font-semibold">
        {t("race.words")}
        <select
          name="pack"
          className="field font-normal"
          value={chosen?.id ?? ""}
          onChange={({ target }) => onChange(target.value)}
        >
          <option value="">{t("race.anyWords")}</option>
          {packs.map(({ id, about }) => (
            <option key={id} value={id}>
              {about.title && `${isolated(about.title)} · `}
              {t("count.words", { count: about.size })}
            </option>
          ))}
        </select>
      </label>
      {chosen && <p className="text-muted text-sm">{t("race.packSent")}</p>}
    </div>
  );
}
