import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import type { PackWithCode } from "@/browser/pack/kept-packs";
import { originalOf } from "@/lib/pack/pack";
import { originalOfGiven, PACK_ROUTES } from "@/lib/protocol/packs";
import { pathToGroup } from "../groups/address";
import { useGivenPacks } from "../groups/use-given-packs";
import { refreshGivenPacks } from "../site/pack-posting";
import { AskingButton } from "../ui/asking-button";
import { useOwnedGroups } from "./use-owned-groups";

/** A button for each group that the player owns. */
export function GiveCard({ made: { code, pack } }: { made: PackWithCode }): ReactNode {
  const { t } = useTranslation();
  const given = useGivenPacks();
  const owned = useOwnedGroups();
  if (owned.length === 0) return null;
  const original = originalOf(pack);
  return (
    <section aria-live="polite" className="card flex flex-col gap-3">
      <h2 className="font-bold">{t("group.title")}</h2>
      {owned.map((group) =>
        given.some((each) => originalOfGiven(each) === original && each.group === group.id) ? (
          <a key={group.id} className="link py-2 wrap-anywhere" href={pathToGroup(pack.locale, group.id)}>
            {t("pack.given", { group: group.title })}
          </a>
        ) : (
          <AskingButton
            key={group.id}
            className="button wrap-anywhere"
            label={t("pack.give", { group: group.title })}
            work={() => call(PACK_ROUTES.givePack, { id: group.id, code }).then(refreshGivenPacks)}
          />
        ),
      )}
      <p className="text-muted text-sm">{t("pack.giveNote")}</p>
    </section>
  );
}
