import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CopyButton } from "./copy-button";
import { onDemand } from "./on-demand";
import { ShareButton } from "./share-button";

const QrCode = onDemand(async () => (await import("./qr-code")).QrCode);

/** A QR code holds 2,953 bytes, but one that dense cannot be read off a phone's screen. */
export const QR_LIMIT = 2000;

/** A link to pass on: to scan where it fits a QR code, to copy, or to share. */
export function LinkOffer({ link }: { link: string }): ReactNode {
  const { t } = useTranslation();
  const fits = link.length <= QR_LIMIT;
  return (
    <>
      {fits && <QrCode text={link} />}
      {fits && (
        <input
          readOnly
          dir="ltr"
          aria-label={t("share.link")}
          value={link}
          className="field"
          onFocus={(event) => event.target.select()}
        />
      )}
      <CopyButton key={link} main label={t("share.copyLink")} text={link}>
        <ShareButton text={link} />
      </CopyButton>
    </>
  );
}
