import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { THEMES } from "@/lib/history/preferences";
import { Choice } from "../_ui/choice";
import { Dialog } from "../_ui/dialog";
import { Switch } from "../_ui/switch";
import { changePreferences, usePreferences } from "./use-preferences";

export function MenuDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { theme, highContrast, shareLink } = usePreferences();
  return (
    <Dialog title={t("site.menu")} onClose={onClose}>
      <div className="card flex flex-col gap-3">
        <Choice
          label={t("settings.theme")}
          options={THEMES.map((value) => ({ value, label: t(`settings.${value}`) }))}
          value={theme}
          onChange={(value) => changePreferences({ theme: value })}
        />
        <Switch
          label={t("settings.highContrast")}
          on={highContrast}
          onChange={(on) => changePreferences({ highContrast: on })}
        />
        <Switch
          label={t("settings.shareLink")}
          on={shareLink}
          onChange={(on) => changePreferences({ shareLink: on })}
        />
      </div>
    </Dialog>
  );
}
