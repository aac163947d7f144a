import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cleanName } from "@/lib/league/name";
import type { ApiErrorCode } from "@/lib/protocol/api-error";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { UnlessClosed } from "../site/unless-closed";
import { RequestForm } from "../ui/request-form";

type Props = {
  action: "start" | "join";
  enter: (name: string | undefined) => Promise<void>;
  texts?: Partial<Record<ApiErrorCode, string>>;
  children: ReactNode;
};

/** A name, what leaves the device, and the button that makes or joins a race. */
export function EntryForm({ action, enter, texts, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState("");
  return (
    <UnlessClosed>
      <RequestForm
        action={action}
        label={t(`race.${action}`)}
        privacy={t("race.shared")}
        texts={texts}
        onSubmit={() => enter(cleanName(name) || undefined)}
      >
        {children}
        <label className="flex flex-col gap-1.5 font-semibold">
          {t("race.name")}
          <input
            name="player"
            className="field font-normal"
            autoComplete="nickname"
            maxLength={LONGEST_TITLE}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
      </RequestForm>
    </UnlessClosed>
  );
}
