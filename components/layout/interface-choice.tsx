import { Languages } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { readSetting, writeSetting } from "@/browser/interface/setting";
import { store } from "@/browser/store/store";
import { findLanguages } from "@/lib/language/find-languages";
import { useSite } from "../site/site";
import { switchInterface } from "../site/use-interface";

/** The interface's language. Each is listed by its own name, for a player who cannot read the present one. */
export function InterfaceChoice(): ReactNode {
  const { t } = useTranslation();
  const { languages, ownInterface } = useSite();
  const [shown, setShown] = useState(readSetting);
  const [hasFailed, setFailed] = useState(false);
  const latest = useRef(shown);

  async function choose(code: string): Promise<void> {
    const isLatest = (): boolean => latest.current === code;
    latest.current = code;
    setShown(code);
    setFailed(false);
    try {
      await switchInterface(code, ownInterface, isLatest);
      if (!isLatest()) return;
      // Through the store, whose subscribers tell the server the reminder's language.
      store.change((journal) => {
        writeSetting(code);
        journal.revision++;
      });
    } catch {
      if (!isLatest()) return;
      setShown(readSetting());
      setFailed(true);
    }
  }

  return (
    <div>
      <label className="flex flex-col gap-1.5 font-semibold">
        <span className="flex items-center gap-2">
          <Languages size={18} className="text-muted shrink-0" />
          {t("settings.interface")}
        </span>
        <select
          name="ui"
          className="field font-normal"
          value={shown}
          onChange={(event) => void choose(event.target.value)}
        >
          <option value="">{t("settings.interfaceSame")}</option>
          {findLanguages(languages, "", navigator.languages).map(({ code, name }) => (
            <option key={code} value={code} lang={code}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {hasFailed && (
        <p role="alert" className="mt-1 text-sm">
          {t("site.loadFailed")}
        </p>
      )}
    </div>
  );
}
