import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi } from "@/browser/api/account";
import type { PackWithCode } from "@/browser/pack/kept-packs";
import { pathToPack } from "@/browser/pack/opening";
import { makeShortLink, shortLinkOf, shortLinks } from "@/browser/pack/short-links";
import { pathTo } from "@/browser/site/paths";
import { formatNumber } from "@/lib/language/localize";
import { SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { AskingButton } from "../ui/asking-button";
import { CopyButton } from "../ui/copy-button";
import { LinkOffer, QR_LIMIT } from "../ui/link-offer";
import { CorrectionStatus } from "./correction-status";
import { GiveCard } from "./give-card";
import { useSite } from "../site/site";

type Props = { made: PackWithCode; attempts: number };

/** A pack's link and, with a server, its short link and groups. It takes the focus whenever `attempts` grows. */
export function LinkCard({ made, attempts }: Props): ReactNode {
  const { ui } = useSite();
  const { t } = useTranslation();
  const account = useAccount();
  const [isShort, setShort] = useState(false);
  const own = shortLinkOf(made.pack, useDeviceValue(shortLinks));
  const short = isShort && own?.id === made.id ? own.link : undefined;
  const card = useRef<HTMLElement>(null);
  const {
    code,
    pack: { locale },
  } = made;
  const path = pathToPack(locale, "play", code);
  const link = location.origin + (short ? pathToPack(locale, "short", short) : path);
  useEffect(() => {
    if (attempts > 0) card.current?.focus();
  }, [attempts]);
  return (
    <>
      <section
        ref={card}
        tabIndex={-1}
        aria-label={t("share.link")}
        data-link={link}
        className="card flex flex-col gap-3 outline-none"
      >
        {made.pack.correction && <CorrectionStatus made={made} attempts={attempts} />}
        <h2 className="font-bold">{t("share.link")}</h2>
        <LinkOffer link={link} />
        {link.length > QR_LIMIT && <p className="text-sm">{t("pack.noQr")}</p>}
        {!short && <p className="text-muted text-sm">{t("pack.inLink")}</p>}
        <a className="button" href={path}>
          {t("help.play")}
        </a>
        {account.closed && <p className="text-muted text-sm">{t("api.closed")}</p>}
        {hasApi(account) && !account.closed && (
          <>
            <a className="button" href={`${pathTo(locale, "race")}?pack=${made.id}`}>
              {t("pack.race")}
            </a>
            {!short && (
              <AskingButton
                className="button"
                label={t("pack.shorten")}
                work={() => makeShortLink(made).then(() => setShort(true))}
              />
            )}
            <p className="text-muted -mt-1 text-sm">
              {t("pack.shortNote", { days: formatNumber(SERVED_PACK_LIMITS.linkDays, ui) })}
            </p>
          </>
        )}
      </section>
      {account.player && <GiveCard made={made} />}
      <div className="card flex flex-col gap-2">
        <CopyButton
          action="copy-editor"
          label={t("pack.copyEditor")}
          text={location.origin + pathToPack(locale, "edit", code)}
        />
        <p className="text-muted text-sm">{t("pack.editorNote")}</p>
      </div>
    </>
  );
}
