import { useQuery } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { pathTo } from "@/browser/site/paths";
import { codeOf } from "@/lib/protocol/api-error";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { onFirstTap } from "../ui/on-first-tap";
import { useRequest } from "../ui/use-request";
import { MembershipForm, useRefusals } from "./membership-form";
import { nameIn } from "../ui/name-field";

type QuestionProps = { name: string; onAnswer: (isReturning: boolean) => Promise<void>; onBack: () => void };

/** Either answer joins under the name with a number. "That is me" also claims to be the earlier member. */
function NamesakeQuestion({ name, onAnswer, onBack }: QuestionProps): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  return (
    <section className="card flex flex-col gap-3">
      <p role="alert" className="text-lg leading-tight font-bold wrap-anywhere">
        {t("group.isThatYou", { name: isolated(name) })}
      </p>
      <ErrorNote code={errorCode} texts={useRefusals()} />
      <button className="button" aria-disabled={isBusy} onClick={onFirstTap(() => run(() => onAnswer(true)))}>
        {t("group.itIsMe")}
      </button>
      <button
        data-action="join"
        className="button"
        aria-disabled={isBusy}
        onClick={onFirstTap(() => run(() => onAnswer(false)))}
      >
        {t("group.somebodyElse")}
      </button>
      <button className="link text-muted min-h-11 text-sm" onClick={onFirstTap(onBack)}>
        {t("import.cancel")}
      </button>
    </section>
  );
}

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
  const [takenName, setTakenName] = useState<string>();
  const joined = data?.joined;
  useEffect(() => {
    if (joined) onEntered(joined);
  }, [joined, onEntered]);

  async function join(name: string, isReturning?: boolean): Promise<void> {
    onEntered((await call(GROUP_ROUTES.joinGroup, { invitation, name, day: today, isReturning })).id);
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    const name = nameIn(form, "player");
    const answer = await call(GROUP_ROUTES.readInvitation, { invitation, name });
    if (answer.isTaken && !answer.joined) setTakenName(name);
    else await join(name);
  }

  if ((!data && !error) || joined) return null;
  if (takenName)
    return (
      <NamesakeQuestion
        name={takenName}
        onAnswer={(isReturning) => join(takenName, isReturning)}
        onBack={() => setTakenName(undefined)}
      />
    );
  if (data && !data.isFull) {
    const heading = t("group.invited", { title: isolated(data.title) });
    return <MembershipForm heading={heading} action="join" knownAs={knownAs} onSubmit={submit} />;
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
