import { useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { pathTo } from "@/browser/site/paths";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { MembershipForm } from "./membership-form";
import { nameIn } from "./name-field";

type Props = { invitation: string; today: number; knownAs?: string; onEntered: (id: string) => void };

/** Somebody who is a member already is taken to the group. */
export function JoinForm({ invitation, today, knownAs, onEntered }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const { data, error, refetch } = useQuery(
    {
      queryKey: ["group-invitation", invitation],
      queryFn: () => call(GROUP_ROUTES.readInvitation, { invitation }),
    },
    queryClient,
  );
  const joined = data?.joined;
  useEffect(() => {
    if (joined) onEntered(joined);
  }, [joined, onEntered]);

  async function join(form: HTMLFormElement): Promise<void> {
    const { id } = await call(GROUP_ROUTES.joinGroup, {
      invitation,
      name: nameIn(form, "player"),
      day: today,
    });
    onEntered(id);
  }

  if ((!data && !error) || joined) return null;
  if (data && !data.isFull) {
    const heading = t("group.invited", { title: isolated(data.title) });
    return <MembershipForm heading={heading} action="join" knownAs={knownAs} onSubmit={join} />;
  }
  const code = data ? "full" : codeOf(error);
  const texts = { expired: t("group.dead"), invalid: t("import.bad-link"), full: t("group.full") };
  return (
    <>
      <ErrorNote code={code} texts={texts} />
      {code in texts ? (
        <a className="button" href={pathTo(locale, "groups")}>
          {t("group.title")}
        </a>
      ) : (
        <button className="button" onClick={() => void refetch()}>
          {t("site.retry")}
        </button>
      )}
    </>
  );
}
