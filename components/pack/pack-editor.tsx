import { useMemo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PackWithCode } from "@/browser/pack/kept-packs";
import { definitionOf } from "@/lib/games/definitions";
import { MAIN_GAME } from "@/lib/games/game";
import { cleanName } from "@/lib/league/name";
import { checkWords } from "@/lib/pack/check";
import { listOf, TOO_MANY } from "@/lib/pack/intake";
import { OFFERED_GAMES, PACK_LIMITS, type Pack } from "@/lib/pack/pack";
import { makeDate, puzzleNumber } from "@/lib/puzzle/calendar";
import { useGivenPacks } from "../groups/use-given-packs";
import { useSite } from "../site/site";
import { describeProblem } from "./describe-problem";
import { MyPacks } from "./my-packs";
import { MyShortLinks } from "./my-short-links";
import { LinkCard } from "./link-card";
import { MakeButtons } from "./make-buttons";
import { PackFrame } from "./pack-frame";
import { WordsPreview } from "./words-preview";
import { FileChoices } from "./table-choices";
import { TermsFields, type Terms } from "./terms-fields";
import { draftFor, useKeptDraft } from "./use-draft";
import { useIntake } from "./use-intake";
import { useMaking } from "./use-making";
import { WordsInput } from "./words-input";

/** Marked tiles tell a learner most about a spelling. */
const USUAL_GAME =
  OFFERED_GAMES.find((game) => definitionOf({ game }).feedback({}).kind === "tiles") ??
  OFFERED_GAMES[0] ??
  MAIN_GAME;

function termsOf(pack: Partial<Pack> = {}): Terms {
  const { title = "", game = USUAL_GAME, realWords = false, order = "listed" } = pack;
  return { title, game, realWords, order, from: pack.from ?? makeDate(puzzleNumber(new Date())) };
}

/** The editor, the link that it makes, and the player's packs. */
export function PackEditor({ edited }: { edited?: PackWithCode }): ReactNode {
  const { t } = useTranslation();
  const given = useGivenPacks();
  const site = useSite();
  const [draft] = useState(() => draftFor(edited?.code));
  const field = useIntake(() => draft?.list ?? listOf(edited?.pack.words ?? []));
  const [terms, setTerms] = useState(() => draft?.terms ?? termsOf(edited?.pack));
  const { rows, problem } = field.table;
  const checked = useMemo(() => checkWords(rows, terms.game, site), [rows, terms.game, site]);
  const pack: Pack = {
    ...terms,
    locale: site.locale,
    title: cleanName(terms.title).slice(0, PACK_LIMITS.title),
    from: terms.order === "daily" ? terms.from : undefined,
    words: checked.clued,
  };
  const fault = problem ?? (pack.words.length > PACK_LIMITS.words ? TOO_MANY : undefined);
  const isEmpty = pack.words.length === 0;
  const making = useMaking(fault || isEmpty ? undefined : pack, edited);
  const { attempts, isTooLong } = making;
  useKeptDraft({ code: edited?.code, list: field.list, terms }, making.current?.code);

  return (
    <PackFrame wide>
      <div className="flex flex-col gap-3 *:min-w-0 md:flex-row md:items-start md:gap-6">
        <form
          className="card flex flex-col gap-3 md:flex-3"
          onSubmit={(event) => {
            event.preventDefault();
            void making.make();
          }}
        >
          <label className="flex flex-col gap-1.5 font-semibold">
            {t("pack.name")}
            <input
              name="title"
              dir="auto"
              autoComplete="off"
              maxLength={PACK_LIMITS.title}
              className="field font-normal"
              value={terms.title}
              onChange={({ target }) => setTerms({ ...terms, title: target.value })}
            />
          </label>
          <WordsInput field={field} />
          <p role="alert" className="font-semibold empty:-mt-3">
            {fault && describeProblem(fault, t, site.ui)}
          </p>
          <FileChoices field={field} />
          <WordsPreview field={field} checked={checked} />
          <TermsFields
            terms={terms}
            words={checked.words}
            onChange={(change) => setTerms({ ...terms, ...change })}
          />
          <MakeButtons making={making} />
          <p role="alert" className="text-center font-semibold empty:-mt-3">
            {isTooLong && t("pack.tooLong")}
            {fault && attempts > 0 && describeProblem(fault, t, site.ui)}
            {isEmpty && !fault && attempts > 0 && t("import.empty")}
          </p>
        </form>
        <div className="flex flex-col gap-3 md:flex-2">
          {making.current && <LinkCard key={making.current.id} made={making.current} attempts={attempts} />}
          <MyPacks />
          <MyShortLinks />
          {given.length > 0 && <p className="text-muted text-sm">{t("pack.watched")}</p>}
        </div>
      </div>
    </PackFrame>
  );
}
