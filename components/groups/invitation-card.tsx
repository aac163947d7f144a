import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { useSite } from "../site/site";
import { AskingButton } from "../ui/asking-button";
import { LinkOffer } from "../ui/link-offer";
import { invitationLink } from "./address";

/** For the owner: the link, or once that has expired, the means to make another. */
export function InvitationCard({ group, onChange }: { group: Group; onChange: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const link = group.invitation && invitationLink(locale, group.invitation);
  return (
    <section data-link={link} className="card flex flex-col gap-3">
      <h3 className="font-bold">{t("group.invite")}</h3>
      {link && <p className="text-muted -mt-2 text-sm">{t("group.linkNote")}</p>}
      {link && <LinkOffer link={link} />}
      <AskingButton
        className={link ? "link text-muted -my-2 min-h-11 self-center text-sm" : "button"}
        label={t("group.renew")}
        question={link && t("group.renewAsk")}
        work={() => call(GROUP_ROUTES.renewInvitation, { id: group.id }).then(onChange)}
      />
    </section>
  );
}
