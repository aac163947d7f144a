import { Volume2 } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { localVoice, onVoicesChange, speak } from "@/browser/words/voice";
import { useSite } from "../site/site";

/** Shows only where the device has a voice of its own for the language. */
export function SpeakButton({ word }: { word: string }): ReactNode {
  const { t } = useTranslation();
  const { locale, letters } = useSite();
  const hasVoice = useSyncExternalStore(
    onVoicesChange,
    () => localVoice(locale) !== undefined,
    () => false,
  );
  if (!hasVoice) return null;
  const text = letters.read(word).written ?? word;
  return (
    <button
      data-action="speak"
      className="icon-button shrink-0"
      aria-label={t("meaning.speak", { word: text })}
      onClick={() => speak(text, locale)}
    >
      <Volume2 size={20} className="rtl:-scale-x-100" />
    </button>
  );
}
