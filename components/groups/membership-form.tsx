import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { UnlessClosed } from "../site/unless-closed";
import { RequestForm } from "../ui/request-form";
import { NameField } from "./name-field";

type Props = {
  heading: string;
  action: "start" | "join";
  /** The name that the player has in another group. */
  knownAs?: string;
  onSubmit: (form: HTMLFormElement) => Promise<void>;
  children?: ReactNode;
};

/** The form that starts or joins a group. It says what data then leaves the device. Children are further fields. */
export function MembershipForm({ heading, action, knownAs, onSubmit, children }: Props): ReactNode {
  const { t } = useTranslation();
  const texts = { expired: t("group.dead"), full: t("group.full"), conflict: t("group.tooMany") };
  return (
    <UnlessClosed>
      <RequestForm
        action={action}
        label={t(`group.${action}`)}
        privacy={action === "join" ? `${t("group.privacy")} ${t("pack.watched")}` : t("group.privacy")}
        texts={texts}
        onSubmit={onSubmit}
      >
        <h2 className="text-lg leading-tight font-bold wrap-anywhere">{heading}</h2>
        {children}
        <NameField name="player" label={t("group.yourName")} placeholder={knownAs ?? t("league.player")} />
      </RequestForm>
    </UnlessClosed>
  );
}
