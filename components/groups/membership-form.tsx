import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ApiErrorCode } from "@/lib/protocol/api-error";
import { UnlessClosed } from "../site/unless-closed";
import { RequestForm } from "../ui/request-form";
import { NameField } from "../ui/name-field";

type Props = {
  heading?: string;
  action: "start" | "join";
  /** The name that the player has in another group. */
  knownAs?: string;
  onSubmit: (form: HTMLFormElement) => Promise<void>;
  children?: ReactNode;
};

/** Why a group was not made or joined. */
export function useRefusals(): Partial<Record<ApiErrorCode, string>> {
  const { t } = useTranslation();
  return { expired: t("group.dead"), full: t("group.full"), conflict: t("group.tooMany") };
}

/** The form that starts or joins a group. It says what data then leaves the device. Children are further fields. */
export function MembershipForm({ heading, action, knownAs, onSubmit, children }: Props): ReactNode {
  const { t } = useTranslation();
  const texts = useRefusals();
  return (
    <UnlessClosed>
      <RequestForm
        action={action}
        label={t(`group.${action}`)}
        privacy={action === "join" ? `${t("group.privacy")} ${t("pack.watched")}` : t("group.privacy")}
        texts={texts}
        onSubmit={onSubmit}
      >
        {heading && <h2 className="text-lg leading-tight font-bold wrap-anywhere">{heading}</h2>}
        {children}
        <NameField
          name="player"
          label={t("group.yourName")}
          placeholder={knownAs ?? (action === "start" ? t("league.player") : undefined)}
        />
      </RequestForm>
    </UnlessClosed>
  );
}
