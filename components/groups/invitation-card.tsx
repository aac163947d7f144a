import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { useSite } from "../site/site";
import { LinkOffer } from "../ui/link-offer";
import { RefusalNote } from "../ui/refusal-note";
import { invitationLink } from "./address";
import { AskingButton } from "./asking-button";
import { useRequest } from "./use-request";

/** For the owner: the link, or once that has expired, the means to make another. */
export function InvitationCard({ group, onChange }: { group: Group; onChange: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { refusal, run } = useRequest(onChange);
  const link = group.invitation && invitationLink(locale, group.invitation);
  const renew = (): void => run(() => call(GROUP_ROUTES.renewInvitation, { id: group.id }));
  return (
    <section data-link={link} className="card flex flex-col gap-3">
      <h3 className="font-bold">{t("group.invite")}</h3>
      {link ? (
        <>
          <p className="text-muted -mt-2 text-sm">{t("group.linkNote")}</p>
          <LinkOffer link={link} />
          <AskingButton
            className="link text-muted -my-2 min-h-11 self-center text-sm"
            label={t("group.renew")}
            question={t("group.renewAsk")}
            onConfirm={renew}
          />
        </>
      ) : (
        <button className="button" onClick={renew}>
          {t("group.renew")}
        </button>
      )}
      <RefusalNote code={refusal} />
    </section>
  );
}
