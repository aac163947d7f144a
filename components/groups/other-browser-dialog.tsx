import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { refreshAccountInAllTabs } from "@/browser/api/account";
import { call } from "@/browser/api/call";
import { startSync } from "@/browser/sync/membership";
import { GROUP_ROUTES, type Group } from "@/lib/protocol/groups";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { LinkOffer } from "../ui/link-offer";
import { useRequest } from "../ui/use-request";
import { browserLink } from "./address";
import { refetchGroups } from "./use-groups";

type Props = { group: Group; onClose: () => void };

/** For a player who is in the group twice, and no longer has the other browser. */
function ClaimForm({ group, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  const fieldId = useId();
  const [member, setMember] = useState("");
  const claim = (): Promise<void> =>
    call(GROUP_ROUTES.claimMember, { id: group.id, member }).then(refetchGroups).then(onClose);
  return (
    <div className="border-line flex flex-col gap-2 border-t pt-3">
      <label htmlFor={fieldId} className="text-sm">
        {t("group.listedTwice")}
      </label>
      <select
        id={fieldId}
        className="field"
        value={member}
        onChange={({ target }) => setMember(target.value)}
      >
        <option value="">–</option>
        {group.members.map(
          ({ id, name }) =>
            id !== group.you && (
              <option key={id} value={id}>
                {name}
              </option>
            ),
        )}
      </select>
      <ErrorNote code={errorCode} />
      {member && (
        <button className="button" aria-disabled={isBusy} onClick={() => run(claim)}>
          {t("group.itIsMe")}
        </button>
      )}
    </div>
  );
}

/** Offers a link that makes another browser the same member, by syncing the two. */
export function OtherBrowserDialog(props: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { sync } = useAccount();
  const { isBusy, errorCode, run } = useRequest();
  const [link, setLink] = useState<string>();
  const { group, onClose } = props;

  async function makeLink(): Promise<void> {
    setLink(browserLink(locale, group.id, (await startSync()).secret));
    await refreshAccountInAllTabs();
  }

  return (
    <Dialog title={t("group.otherBrowser")} onClose={onClose}>
      {link ? (
        <>
          <p>{t("group.browserLink")}</p>
          <LinkOffer link={link} />
        </>
      ) : (
        <>
          <p>{t("group.browserHelp")}</p>
          {!sync && <p className="text-muted text-sm">{t("sync.leaves")}</p>}
          <ErrorNote code={errorCode} />
          <button className="button button-main" aria-disabled={isBusy} onClick={() => run(makeLink)}>
            {t("group.makeLink")}
          </button>
          {group.members.length > 1 && <ClaimForm {...props} />}
        </>
      )}
    </Dialog>
  );
}
