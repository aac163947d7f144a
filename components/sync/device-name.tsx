import { Pencil } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { NameField, nameIn } from "../ui/name-field";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";
import { reloadDevices } from "./use-devices";

type Props = { id: string; name: string; remark: string };

function RenameForm({
  id,
  name,
  onDone,
}: {
  id: string;
  name: string;
  onDone: () => Promise<void>;
}): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  function save(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = nameIn(event.currentTarget, "device");
    void run(() => call(DEVICE_ROUTES.rename, { id, name: typed }).then(onDone));
  }
  return (
    <form className="mt-2 flex flex-col gap-2" onSubmit={save}>
      <NameField name="device" label={t("sync.deviceName")} defaultValue={name} autoFocus>
        <button className="button shrink-0" aria-disabled={isBusy}>
          {t("sync.rename")}
        </button>
      </NameField>
      <ErrorNote code={errorCode} />
    </form>
  );
}

/** A device's name, which opens a field to change it. */
export function DeviceName({ id, name, remark }: Props): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      open={isOpen}
      className="min-w-0 flex-1 open:basis-full"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="block wrap-anywhere">
        <bdi className="font-medium">{name}</bdi>
        <Pencil size={14} role="img" aria-label={t("sync.rename")} className="text-muted ms-2 inline" />
        <span className="text-muted block text-sm">{remark}</span>
      </summary>
      {isOpen && <RenameForm id={id} name={name} onDone={() => reloadDevices().then(() => setOpen(false))} />}
    </details>
  );
}
