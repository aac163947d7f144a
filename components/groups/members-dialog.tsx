import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { leaveGroup } from "@/browser/groups/leave";
import { GROUP_ROUTES, type Group, type Member } from "@/lib/protocol/groups";
import { isolated } from "@/lib/text/isolated";
import { AskingButton } from "../ui/asking-button";
import { useRequest } from "../ui/use-request";
import { Dialog } from "../ui/dialog";
import { ErrorNote } from "../ui/error-note";
import { NameField, nameIn } from "../ui/name-field";
import { refetchGroups } from "./use-groups";

type Props = { group: Group; onClose: () => void };

/** The group's members. Anybody can rename themselves or leave here; the other actions are the owner's. */
export function MembersDialog({ group, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { errorCode, run } = useRequest();
  const { id, you, owner, members } = group;
  const others = members.flatMap((member) => (member.id === you ? [] : member.name));

  function renaming(
    field: "title" | "player",
    label: string,
    current: string,
    save: (name: string) => Promise<unknown>,
  ): ReactNode {
    return (
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const name = nameIn(event.currentTarget, field);
          void run(() => save(name).then(refetchGroups));
        }}
      >
        <NameField
          key={current}
          name={field}
          label={label}
          defaultValue={current}
          taken={field === "player" ? others : []}
        >
          <button className="button shrink-0">{t("league.save")}</button>
        </NameField>
      </form>
    );
  }

  function ownersButtons({ id: member, name }: Member): ReactNode {
    const actions = [
      { label: "group.handOver", question: "group.handOverAsk", route: GROUP_ROUTES.handOver },
      { label: "stats.remove", question: "group.removeAsk", route: GROUP_ROUTES.removeMember },
    ] as const;
    return actions.map(({ label, question, route }) => (
      <AskingButton
        key={label}
        className="button min-h-9 px-3 text-sm"
        label={t(label)}
        title={`${t(label)}: ${isolated(name)}`}
        question={t(question, { name: isolated(name) })}
        work={() => call(route, { id, member }).then(refetchGroups)}
      />
    ));
  }

  return (
    <Dialog title={group.title} onClose={onClose}>
      <ErrorNote code={errorCode} />
      {you === owner &&
        renaming("title", t("group.name"), group.title, (title) =>
          call(GROUP_ROUTES.renameGroup, { id, title }),
        )}
      {renaming(
        "player",
        t("group.yourName"),
        members.find((member) => member.id === you)?.name ?? "",
        (name) => call(GROUP_ROUTES.renameSelf, { id, name }),
      )}
      <ul className="card divide-line divide-y px-3 py-0">
        {members.map((member) => (
          <li key={member.id} className="flex min-h-12 flex-wrap items-center gap-2 py-1.5">
            <span className="min-w-0 flex-1 basis-20 overflow-hidden font-semibold wrap-anywhere">
              <bdi>{member.name}</bdi>
            </span>
            {member.id === owner && <span className="text-muted text-sm">{t("group.owner")}</span>}
            {you === owner && member.id !== you && ownersButtons(member)}
          </li>
        ))}
      </ul>
      <AskingButton
        className="link text-muted min-h-11 self-center text-sm"
        label={t("group.leave")}
        question={t("group.leaveAsk")}
        work={() => leaveGroup(id).then(refetchGroups)}
      />
    </Dialog>
  );
}
