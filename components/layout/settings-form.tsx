import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { store } from "@/browser/store/store";
import { SIDES, THEMES } from "@/lib/history/preferences";
import { Choice } from "../ui/choice";
import { Switch } from "../ui/switch";
import { useSite } from "../site/site";
import { useKeyboard } from "../site/use-keyboard";
import { usePreferences } from "../site/use-preferences";

export function SettingsForm(): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  const { theme, highContrast, shareLink, enterSide, keyboards } = usePreferences();
  const keyboard = useKeyboard();
  return (
    <div className="card flex flex-col gap-3">
      <Choice
        label={t("settings.theme")}
        options={THEMES.map((value) => ({ value, label: t(`settings.${value}`) }))}
        value={theme}
        onChange={(value) => store.changePreferences({ theme: value })}
      />
      <Switch
        label={t("settings.highContrast")}
        on={highContrast}
        onChange={(on) => store.changePreferences({ highContrast: on })}
      />
      <Switch
        label={t("settings.shareLink")}
        on={shareLink}
        onChange={(on) => store.changePreferences({ shareLink: on })}
      />
      {settings.keyboards.length > 1 && (
        <Choice
          label={t("settings.keyboard")}
          options={settings.keyboards.map(({ name }) => ({ value: name, label: name }))}
          value={keyboard.name}
          onChange={(name) => store.changePreferences({ keyboards: { ...keyboards, [locale]: name } })}
        />
      )}
      <Choice
        label={t("settings.enterSide")}
        dir="ltr"
        options={SIDES.map((value) => ({ value, label: t(`settings.${value}`) }))}
        value={enterSide}
        onChange={(value) => store.changePreferences({ enterSide: value })}
      />
    </div>
  );
}
