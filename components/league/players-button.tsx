import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { playerFinder, type League } from "@/lib/league/alias";
import { useSite } from "../site/site";
import { Dialog } from "../ui/dialog";
import { PlayerForm } from "./player-form";

/** Opens the list of players, each of whom can be renamed, merged or removed. */
export function PlayersButton({ league }: { league: League }): ReactNode {
  const { t } = useTranslation();
  const { ui } = useSite();
  const [view, setView] = useState<{ player?: string; isUnsaved?: boolean }>();
  const names = league.sheets.map(({ player }) => player);
  const players = [...new Set(names.map(playerFinder(league.aliases)))].sort(new Intl.Collator(ui).compare);
  return (
    <>
      <button className="button" onClick={() => setView({})}>
        {t("league.players")}
      </button>
      {view && (
        <Dialog title={t("league.players")} onClose={() => setView(undefined)}>
          {view.isUnsaved && <p role="alert">{t("import.unsaved")}</p>}
          {view.player === undefined ? (
            players.map((player) => (
              <button key={player} className="button justify-start" onClick={() => setView({ player })}>
                <bdi className="wrap-anywhere">{player}</bdi>
              </button>
            ))
          ) : (
            <PlayerForm
              league={league}
              player={view.player}
              players={players}
              onDone={(saved) => setView(saved ? undefined : { isUnsaved: true })}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
