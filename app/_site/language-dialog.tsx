import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../_ui/dialog";
import { pathTo } from "./paths";
import { useSite } from "./site";

export function LanguageDialog({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale, languages } = useSite();
  return (
    <Dialog title={t("site.language")} onClose={onClose}>
      <ul>
        {languages.map(({ code, name, englishName }) => (
          <li key={code}>
            <a
              href={pathTo(code, page)}
              hrefLang={code}
              aria-current={code === locale ? "true" : undefined}
              className="hover:bg-key flex min-h-11 items-center gap-3 rounded-xl px-3"
            >
              <bdi lang={code} className="font-semibold">
                {name}
              </bdi>
              <span lang="en" className="text-muted flex-1 text-sm">
                {englishName !== name && englishName}
              </span>
              {code === locale && <Check size={18} />}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
