import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "@/browser/board/page";
import { isMaker, versionsOf } from "@/browser/pack/kept-packs";
import type { OpenPack } from "@/browser/pack/word-board";
import { pathTo } from "@/browser/site/paths";
import { definitionOf } from "@/lib/games/definitions";
import { formatNumber } from "@/lib/language/localize";
import { fragmentFor } from "@/lib/pack/address";
import type { Course } from "@/lib/pack/course";
import { Example } from "../board/example";
import { useGivenPacks } from "../groups/use-given-packs";
import { PageFrame } from "../layout/page-frame";
import { useSite } from "../site/site";
import { useOwnedGroups } from "./use-owned-groups";

type Props = {
  open: OpenPack;
  page: Page;
  course: Course;
  onGo: () => void;
  children: ReactNode;
};

/** What a pack is and how it is played. Children are its summary. */
export function Cover({ open: { pack, id, code }, page, course, onGo, children }: Props): ReactNode {
  const { ui } = useSite();
  const { t } = useTranslation();
  const given = useGivenPacks();
  const { move, rulesKey } = definitionOf(pack);
  const size = t("count.words", { count: pack.words.length });
  const facts = [t(`${pack.game}.name`), pack.title && size, pack.order === "daily" && t("pack.daily")];
  const groups = given.filter((each) => each.id === id);
  const owned = useOwnedGroups();
  const mayEdit = isMaker(id) || groups.some(({ group }) => owned.some((each) => each.id === group));
  const { next } = course;
  const place =
    next &&
    (next.number > 1 || next.round > 0) &&
    t("pack.place", {
      number: formatNumber(next.number, ui),
      total: formatNumber(next.total, ui),
    });
  const rules = [rulesKey("normal"), ...(move === "word" ? (["help.bull", "help.cow"] as const) : [])].map(
    (key) => t(key),
  );
  return (
    <PageFrame page="pack" title={pack.title || size} lead={facts.filter(Boolean).join(" · ")}>
      {new URLSearchParams(location.search).has("moved") && (
        <p className="card text-sm">{t("pack.ownLanguage")}</p>
      )}
      {pack.correction && versionsOf(pack.correction.of).length > 1 && (
        <p className="card text-sm">{t("pack.corrected")}</p>
      )}
      {groups.length > 0 && (
        <p className="card text-sm">
          {groups.map(({ groupTitle }) => `${t("pack.given", { group: groupTitle })} `)}
          {t("pack.watched")}
        </p>
      )}
      {next && (
        <>
          <button data-action="go" className="button button-main" onClick={onGo}>
            {place ? `${t("today.goOn")} · ${place}` : t("help.play")}
          </button>
          <h2 className="mt-2 font-bold">{t("help.title")}</h2>
          <p className="-mt-2 text-sm">{rules.join(" ")}</p>
          <Example page={page} />
        </>
      )}
      {children}
      <div className="text-muted flex flex-wrap justify-center gap-x-6 text-sm *:py-3">
        <a className="link" href={pathTo(page.locale, "pack")}>
          {t("pack.title")}
        </a>
        {mayEdit && (
          <a className="link" href={fragmentFor("edit", code)}>
            {t("pack.edit")}
          </a>
        )}
      </div>
    </PageFrame>
  );
}
