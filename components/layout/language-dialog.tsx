import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { store } from "@/browser/store/store";
import { findLanguages } from "@/lib/language/find-languages";
import { Dialog } from "../ui/dialog";
import { pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";
import { usePreferences } from "../site/use-preferences";

/** The part of the address that means the same in every language: a length or a challenge's word does not. */
function portableQuery(): string {
  return /^\?(practice|riddle|lesson=\d+|day=\d+|game=\w+)/.exec(location.search)?.[0] ?? "";
}

export function LanguageDialog({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale, ui, languages } = useSite();
  const [search, setSearch] = useState("");
  const { locales } = usePreferences();
  const found = findLanguages(languages, search, [locale, ...locales, ...navigator.languages]);
  // A language that the player reads needs no second name.
  const isKnown = (code: string): boolean =>
    code === ui || navigator.languages.some((tag) => tag.split("-")[0] === code);
  // `/` opens the first of these.
  const choose = (code: string): void =>
    store.changePreferences({ locales: [...new Set([code, ...locales])] });
  const addressOf = (code: string): string =>
    pathTo(code, page) + portableQuery() + (page === "pack" ? location.hash : "");
  return (
    <Dialog title={t("site.language")} onClose={onClose}>
      <input
        type="search"
        className="field"
        aria-label={t("site.search")}
        placeholder={t("site.search")}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key !== "Enter" || nativeEvent.isComposing || !found[0]) return;
          choose(found[0].code);
          location.assign(addressOf(found[0].code));
        }}
      />
      <p role="status" className="text-muted empty:-mt-3">
        {found.length === 0 && t("site.noMatch")}
      </p>
      {/* A fixed height, so that the field stays put while the list shrinks. */}
      <ul className="-mx-1 h-[min(60dvh,30rem)] overflow-y-auto px-1">
        {found.map(({ code, name, localName }) => (
          // Each script needs a font of its own, so the rows out of sight are not laid out.
          <li key={code} className="[contain-intrinsic-size:auto_2.75rem] [content-visibility:auto]">
            <a
              href={addressOf(code)}
              hrefLang={code}
              onClick={() => choose(code)}
              aria-current={code === locale ? "true" : undefined}
              className="hover:bg-key flex aria-[current]:bg-card min-h-11 flex-wrap content-center items-center gap-x-3 rounded-xl px-3 -outline-offset-2"
            >
              <bdi lang={code} className="font-semibold">
                {name}
              </bdi>
              {!isKnown(code) && <bdi className="text-muted text-sm">{localName}</bdi>}
              {code === locale && <Check size={18} className="text-bull ms-auto" />}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
