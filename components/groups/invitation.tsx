import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { AskingButton } from "../ui/asking-button";
import { ErrorNote } from "../ui/error-note";
import { LinkOffer } from "../ui/link-offer";
import { Switch } from "../ui/switch";
import { useRequest } from "../ui/use-request";
import { refetchGroups } from "./use-groups";

type Props = { group: Group; link?: string };

/** The link, or once that has expired, the means to make another. The owner also says who may invite. */
export function Invitation({ group, link }: Props): ReactNode {
  const { t } = useTranslation();
  const { errorCode, run } = useRequest();
  const { id } = group;
  const isOwner = group.you === group.owner;
  return (
    <>
      {link && <p className="text-muted -mt-2 text-sm">{t("group.linkNote")}</p>}
      {link && <LinkOffer link={link} />}
      {isOwner && group.members.length > 1 && (
        <Switch
          label={t("group.membersInvite")}
          on={group.membersInvite}
          onChange={(membersInvite) =>
            void run(() => call(GROUP_ROUTES.setInviting, { id, membersInvite }).then(refetchGroups))
          }
        />
      )}
      <ErrorNote code={errorCode} />
      {(isOwner || !link) && (
        <AskingButton
          className={link ? "link text-muted -my-2 min-h-11 self-center text-sm" : "button"}
          label={t("group.renew")}
          question={link && t("group.renewAsk")}
          work={() => call(GROUP_ROUTES.renewInvitation, { id }).then(refetchGroups)}
        />
      )}
    </>
  );
}
