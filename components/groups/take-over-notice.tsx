import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { AskingButton } from "../ui/asking-button";
import { refetchGroups } from "./use-groups";

export function TakeOverNotice({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation();
  const name = isolated(group.members.find(({ id }) => id === group.owner)?.name ?? "");
  return (
    <section className="card flex flex-col gap-3 wrap-anywhere">
      <p>{t("group.ownerAway", { name })}</p>
      <AskingButton
        className="button"
        label={t("group.takeOver")}
        question={t("group.takeOverAsk", { name })}
        work={() => call(GROUP_ROUTES.takeOver, { id: group.id }).then(refetchGroups)}
      />
    </section>
  );
}
