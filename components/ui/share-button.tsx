import { Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** Opens the system's share sheet, where the browser has one. */
export function ShareButton({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  const [failed, setFailed] = useState(false);
  if (typeof navigator.share !== "function") return null;

  async function share(): Promise<void> {
    try {
      await navigator.share({ text });
      setFailed(false);
    } catch (error) {
      setFailed((error as Error).name !== "AbortError");
    }
  }

  return (
    <>
      <button className="button" onClick={share}>
        <Share2 size={18} className="shrink-0" /> {t("share.share")}
      </button>
      {failed && (
        <p role="alert" className="order-last basis-full! text-center text-sm">
          {t("share.failed")}
        </p>
      )}
    </>
  );
}
