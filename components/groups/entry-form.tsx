import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useRequest } from "../ui/use-request";
import { RefusalNote } from "../ui/refusal-note";
import { NameField } from "./name-field";

type Props = {
  heading: string;
  action: "start" | "join";
  /** The name that the player has in another group. */
  knownAs?: string;
  onSubmit: (form: HTMLFormElement) => Promise<void>;
  children?: ReactNode;
};

/** The way into a group, which says what then leaves the device. Children are further fields. */
export function EntryForm({ heading, action, knownAs, onSubmit, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { isBusy, refusal, run } = useRequest();
  return (
    <form
      className="card flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void run(() => onSubmit(form));
      }}
    >
      <h2 className="text-lg leading-tight font-bold wrap-anywhere">{heading}</h2>
      {children}
      <NameField name="player" label={t("group.yourName")} placeholder={knownAs ?? t("league.player")} />
      <p className="text-muted text-sm">{t("group.privacy")}</p>
      <RefusalNote
        code={refusal}
        texts={{ expired: t("group.dead"), full: t("group.full"), conflict: t("group.tooMany") }}
      />
      <button data-action={action} aria-disabled={isBusy} className="button button-main">
        {t(`group.${action}`)}
      </button>
    </form>
  );
}
