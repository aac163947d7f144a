import { useId, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { namesOf, showAs, type League } from "@/lib/league/alias";
import { addAliases, readLeague, removeSheets } from "@/lib/league/league-store";
import { cleanName, LONGEST_NAME } from "@/lib/league/name";
import { store } from "@/browser/store/store";
import { isolated } from "@/lib/text/isolated";
import { onFirstTap } from "../ui/on-first-tap";

type Props = { league: League; player: string; players: readonly string[]; onDone: (saved: boolean) => void };

function saveAs(names: readonly string[], player: string): boolean {
  return store.change((journal) =>
    addAliases(journal, showAs(names, player, readLeague(journal).aliases, Date.now())),
  );
}

export function PlayerForm({ league: { sheets, aliases }, player, players, onDone }: Props): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(player);
  const [isRemoving, setRemoving] = useState(false);
  const listId = useId();
  const names = namesOf(player, aliases);
  const own = sheets.filter((sheet) => names.includes(sheet.player));
  const senders = [...new Set(own.map((sheet) => sheet.player))];
  const others = players.filter((other) => other !== player);
  const wanted = cleanName(typed);

  if (isRemoving)
    return (
      <>
        <p role="alert" className="wrap-anywhere">
          {t("league.remove", { name: isolated(player) })}
        </p>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <button
            className="button button-main"
            onClick={onFirstTap(() => onDone(store.change((journal) => removeSheets(journal, own))))}
          >
            {t("stats.remove")}
          </button>
          <button autoFocus className="button" onClick={() => setRemoving(false)}>
            {t("import.cancel")}
          </button>
        </div>
      </>
    );

  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (wanted !== "") onDone(saveAs(wanted === player ? [] : names, wanted));
      }}
    >
      <label className="text-muted flex flex-col gap-1 text-sm">
        {t("league.rename")}
        <input
          autoFocus
          dir="auto"
          list={listId}
          autoComplete="off"
          maxLength={LONGEST_NAME}
          className="field text-ink text-base"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <datalist id={listId}>
        {others.map((other) => (
          <option key={other} value={other} />
        ))}
      </datalist>
      <div className="flex flex-wrap gap-2 *:flex-auto">
        <button className="button button-main" aria-disabled={wanted === ""}>
          {t(others.includes(wanted) ? "league.merge" : "league.save")}
        </button>
        <button type="button" className="button" onClick={() => setRemoving(true)}>
          {t("stats.remove")}
        </button>
      </div>
      {senders
        .filter((name) => senders.length > 1 && name !== player)
        .map((name) => (
          <button
            key={name}
            type="button"
            className="link min-h-11 text-sm wrap-anywhere"
            onClick={() => onDone(saveAs([name], name))}
          >
            {t("league.separate", { name: isolated(name) })}
          </button>
        ))}
    </form>
  );
}
