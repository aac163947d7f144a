import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { call } from "@/browser/api/call";
import { RaceConnection } from "@/browser/race/connection";
import { latestRace } from "@/browser/race/latest-race";
import type { ExampleWords } from "@/lib/language/example";
import { RACE_ROUTES } from "@/lib/protocol/races";
import type { RaceView } from "@/lib/race/view";
import { GiveUpDialog } from "../board/give-up-dialog";
import { usePage } from "../board/use-page";
import { useOpenDialog } from "../layout/site-dialogs";
import { useSite } from "../site/site";
import { Lobby } from "./lobby";
import { RaceFrame, RaceGone } from "./race-frame";
import { RoundScreen } from "./round-screen";
import { useWording } from "./use-wording";

type Props = { first: RaceView; invitation: string; example: ExampleWords };

/** A race, for one who is in it. */
export function Racing({ first, invitation, example }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { figure } = useWording();
  const [connection] = useState(() => new RaceConnection(first));
  const { race, chosen, status } = useStore(connection.store);
  const page = usePage(race.game, example);
  const dialog = useOpenDialog();
  useEffect(() => connection.open(), [connection]);
  useEffect(() => latestRace.write(invitation), [invitation]);

  function leave(): void {
    // If this request is lost, the racer times out instead.
    void call(RACE_ROUTES.leave, { id: race.id }, { keepalive: true }).catch(() => {});
    latestRace.write(undefined);
    location.replace("#");
  }

  if (status === "ended") return <RaceGone />;
  const notice = (
    <div role="alert">
      {status === "offline" && <p className="notice">{t("race.reconnecting")}</p>}
      {race.missed && <p className="notice">{t("race.missed", { number: figure(race.missed) })}</p>}
    </div>
  );
  return (
    <>
      {race.round ? (
        <RoundScreen
          key={`${race.serial} ${site.ui}`}
          page={page}
          connection={connection}
          race={race}
          round={race.round}
          notice={notice}
        />
      ) : (
        <RaceFrame wide>
          <div className="-mx-3 -mt-2 -mb-1">{notice}</div>
          <Lobby page={page} race={race} choices={chosen ?? race} connection={connection} />
        </RaceFrame>
      )}
      {dialog === "give-up" && (
        <GiveUpDialog label={t("race.leave")} text={t("race.leaveAsk")} onConfirm={leave} />
      )}
    </>
  );
}
