import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { keyboardOf } from "@/browser/site/site";
import { store } from "@/browser/store/store";
import { SIDES, THEMES } from "@/lib/history/preferences";
import { Choice } from "../ui/choice";
import { Switch } from "../ui/switch";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";
import { InterfaceChoice } from "./interface-choice";

export function SettingsForm(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { locale, settings } = site;
  const preferences = usePreferences();
  const { theme, highContrast, shareLink, enterSide, keyboards, large, ownKeyboard, notesHelp } = preferences;
  const keyboard = keyboardOf(site, preferences);
  return (
    <div className="card flex flex-col gap-3 [--spacing:4px]">
      <InterfaceChoice />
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
      <Switch
        label={t("settings.large")}
        on={large}
        onChange={(on) => store.changePreferences({ large: on })}
      />
      <Switch
        label={t("settings.notesHelp")}
        on={notesHelp}
        onChange={(on) => store.changePreferences({ notesHelp: on })}
      />
      {(ownKeyboard || matchMedia("(any-pointer: coarse)").matches) && (
        <Switch
          label={t("settings.ownKeyboard")}
          on={ownKeyboard}
          onChange={(on) => store.changePreferences({ ownKeyboard: on })}
        />
      )}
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
