import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cleanName } from "@/lib/league/name";
import type { RefusalCode } from "@/lib/protocol/failure";
import { LONGEST_TITLE } from "@/lib/protocol/fields";
import { RefusalNote } from "../ui/refusal-note";
import { useRequest } from "../ui/use-request";

type Props = {
  action: "start" | "join";
  enter: (name: string | undefined) => Promise<void>;
  texts?: Partial<Record<RefusalCode, string>>;
  children: ReactNode;
};

/** A name, what leaves the device, and the button that makes or joins a race. */
export function EntryForm({ action, enter, texts, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState("");
  const { isBusy, refusal, run } = useRequest();
  return (
    <form
      className="card flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void run(() => enter(cleanName(name) || undefined));
      }}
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
      <p className="text-muted text-sm">{t("race.privacy")}</p>
      <button data-action={action} className="button button-main" aria-disabled={isBusy}>
        {t(`race.${action}`)}
      </button>
      <RefusalNote code={refusal} texts={texts} />
    </form>
  );
}
