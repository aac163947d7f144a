import { useId, useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { joinSync } from "@/browser/sync/membership";
import { readKey } from "@/lib/protocol/device-code";
import { useAccount } from "../site/use-account";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";
import { useDevices } from "./use-devices";

type Props = {
  /** The fragment of a link that was opened. Without one, there is a field. */
  opened?: string;
  /** Whether this browser stays with the devices that it syncs with. */
  keepsDevices?: boolean;
  onJoined: (isNew: boolean) => void;
  children?: ReactNode;
};

/** When a player's only device joins another player, everything moves with it except the recovery link. */
function RecoveryWarning(): ReactNode {
  const { t } = useTranslation();
  const list = useDevices();
  return list?.hasRecovery && list.devices.length === 1 && t("sync.recoveryAsk");
}

export function JoinForm({ opened, keepsDevices, onJoined, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { sync } = useAccount();
  const fieldId = useId();
  const [typed, setTyped] = useState("");
  const [isIncomplete, setIncomplete] = useState(opened !== undefined && !readKey(opened));
  const { isBusy, errorCode, run } = useRequest();
  function join(event: FormEvent): void {
    event.preventDefault();
    const key = readKey(opened ?? typed);
    setIncomplete(!key);
    if (key) void run(async () => onJoined(await joinSync(key, keepsDevices)));
  }
  const leavesSync = sync && !keepsDevices;
  const gone = t("sync.gone");
  return (
    <form className="flex flex-col gap-3" onSubmit={join}>
      {opened === undefined && (
        <>
          <label htmlFor={fieldId} className={sync ? "sr-only" : "font-semibold"}>
            {t("sync.code")}
          </label>
          <input
            id={fieldId}
            name="code"
            dir="ltr"
            lang="en"
            placeholder="XXXXX-XXXXX"
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            className="field font-mono"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </>
      )}
      <p className={opened === undefined ? "text-muted text-sm" : "font-semibold"}>
        {t("sync.joinAsk")} {leavesSync && t("sync.joinLeaves")} {leavesSync && <RecoveryWarning />}
      </p>
      {opened !== undefined && <p className="text-muted text-sm">{t("sync.leaves")}</p>}
      <ErrorNote
        code={isIncomplete ? "invalid" : errorCode}
        texts={{ invalid: t("sync.incomplete"), missing: gone, expired: gone }}
      />
      <div className="flex flex-wrap gap-2 *:flex-1">
        <button data-action="join" className={`button ${opened ? "button-main" : ""}`} aria-disabled={isBusy}>
          {t("sync.join")}
        </button>
        {children}
      </div>
    </form>
  );
}
