import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { GROUP_ROUTES, type Group, type Member } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { AskingButton } from "../ui/asking-button";
import { refetchGroups } from "./use-groups";

type Props = { group: Group; onLink: () => void };

function ClaimNotice({
  group,
  claimant,
  claims,
  onLink,
}: Props & { claimant: Member; claims: string }): ReactNode {
  const { t } = useTranslation();
  const { id, you, owner } = group;
  const nameOf = (member: string): string =>
    isolated(group.members.find((each) => each.id === member)?.name ?? "");
  const names = { name: nameOf(claims), newcomer: nameOf(claimant.id), owner: nameOf(owner) };
  const input = { id, member: claimant.id };
  const isOwn = claimant.id === you;

  function text(): string {
    if (claims === you) return t("group.claimOnYou", names);
    if (you === owner) return t("group.claimed", names);
    const ways = t("group.claimWaits", { ...names, button: t("group.otherBrowser") });
    return claims === owner ? ways : `${ways} ${t("group.claimOwner", names)}`;
  }

  return (
    <section data-claim className="card flex flex-col gap-3 wrap-anywhere">
      <p>{text()}</p>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        {claims === you && (
          <button className="button" onClick={onLink}>
            {t("group.itIsMe")}
          </button>
        )}
        {claims !== you && you === owner && (
          <AskingButton
            className="button"
            label={t("league.merge")}
            question={t("group.mergeAsk", names)}
            work={() => call(GROUP_ROUTES.acceptClaim, { ...input, claims }).then(refetchGroups)}
          />
        )}
        <AskingButton
          className="button"
          label={t(isOwn ? "import.cancel" : "group.keepApart")}
          work={() => call(GROUP_ROUTES.dismissClaim, input).then(refetchGroups)}
        />
      </div>
    </section>
  );
}

/** A card for each member who says that they are another, for those two and the owner. */
export function ClaimNotices(props: Props): ReactNode {
  return props.group.members.map(
    (member) =>
      member.claims && <ClaimNotice key={member.id} {...props} claimant={member} claims={member.claims} />,
  );
}
