import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { pathToPack } from "@/browser/pack/opening";
import { removeShortLink, shortLinks } from "@/browser/pack/short-links";
import { isolated } from "@/lib/text/isolated";
import { useDeviceValue } from "../site/use-device-value";
import { AskingButton } from "../ui/asking-button";

export function MyShortLinks(): ReactNode {
  const { t } = useTranslation();
  const made = useDeviceValue(shortLinks)?.flatMap(({ link, ...rest }) => (link ? { ...rest, link } : []));
  if (!made?.length) return null;
  return (
    <section className="card">
      <h2 className="font-bold">{t("pack.shortLinks")}</h2>
      <ul className="divide-line -mb-2 divide-y">
        {made.map(({ key, link, locale, title, size }) => {
          const name = title || t("count.words", { count: size });
          const address = location.origin + pathToPack(locale, "short", link);
          return (
            <li key={key} data-short={address} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2">
              <p className="min-w-0 flex-1 basis-32 wrap-anywhere">
                <bdi className="block w-fit font-semibold">{name}</bdi>
                <a dir="ltr" className="link text-muted text-sm" href={address}>
                  {address}
                </a>
              </p>
              <AskingButton
                label={t("stats.remove")}
                title={`${t("stats.remove")}: ${isolated(name)}`}
                question={t("pack.unlinkAsk")}
                className="button"
                work={() => removeShortLink(key)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
