import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LinkOffer } from "../ui/link-offer";

/** The page's own address is the invitation. */
export function Invitation({ isOpen }: { isOpen?: boolean }): ReactNode {
  const { t } = useTranslation();
  const link = location.origin + location.pathname + location.hash;
  return (
    <details open={isOpen} className="card">
      <summary className="font-semibold">{t("race.invite")}</summary>
      <div data-link={link} className="mt-3 flex flex-col gap-3">
        <LinkOffer link={link} />
      </div>
    </details>
  );
}
