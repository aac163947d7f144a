import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { randomId } from "@/browser/api/random-id";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { MembershipForm } from "./membership-form";
import { NameField, nameIn } from "../ui/name-field";

type Props = { heading?: string; today: number; knownAs?: string; onEntered: (id: string) => void };

export function StartForm({ heading, today, knownAs, onEntered }: Props): ReactNode {
  const { t } = useTranslation();
  // However often this form is sent, it makes one group.
  const [id] = useState(() => randomId(16));
  async function start(form: HTMLFormElement): Promise<void> {
    await call(GROUP_ROUTES.makeGroup, {
      id,
      title: nameIn(form, "title"),
      name: nameIn(form, "player"),
      day: today,
    });
    onEntered(id);
  }
  return (
    <MembershipForm heading={heading} action="start" knownAs={knownAs} onSubmit={start}>
      <NameField name="title" label={t("group.name")} placeholder={t("group.defaultName")} />
    </MembershipForm>
  );
}
