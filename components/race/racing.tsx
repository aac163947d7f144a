import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import type { Page } from "@/browser/board/page";
import { Line } from "@/browser/race/line";
import { dialogs } from "@/browser/site/dialogs";
import type { ExampleWords } from "@/lib/language/example";
import { RACE_ROUTES } from "@/lib/protocol/races";
import type { Sight } from "@/lib/race/sight";
import { useOpenDialog } from "../layout/site-dialogs";
import { useSite } from "../site/site";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Lobby } from "./lobby";
import { RaceFrame, RaceGone } from "./race-frame";
import { RoundScreen } from "./round-screen";

/** A race, for one who is in it. */
export function Racing({ first, example }: { first: Sight; example: ExampleWords }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const [line] = useState(() => new Line(first, site.letters));
  const [page] = useState((): Page => ({ ...site, game: first.game, example, t }));
  const sight = useSyncExternalStore(line.subscribe, () => line.current().desk.sight);
  const status = useSyncExternalStore(line.subscribe, () => line.current().status);
  const dialog = useOpenDialog();
  useEffect(() => line.open(), [line]);

  function leave(): void {
    // If this is lost, the race stops waiting when it notices the silence.
    void call(RACE_ROUTES.leave, { id: sight.id }, { keepalive: true }).catch(() => {});
    location.replace("#");
  }

  if (status === "ended") return <RaceGone />;
  const notice = (
    <div role="alert">{status === "cut" && <p className="notice">{t("race.reconnecting")}</p>}</div>
  );
  return (
    <>
      {sight.round ? (
        <RoundScreen
          key={sight.serial}
          page={page}
          line={line}
          sight={sight}
          round={sight.round}
          notice={notice}
        />
      ) : (
        <RaceFrame wide>
          <div className="-mx-3 -mt-2 -mb-1">{notice}</div>
          <Lobby page={page} sight={sight} onStart={line.startRound} />
        </RaceFrame>
      )}
      {dialog === "give-up" && (
        <ConfirmDialog
          title={t("race.leave")}
          text={t("race.leaveAsk")}
          action={t("race.leave")}
          cancel={t("game.keepPlaying")}
          onConfirm={leave}
          onClose={dialogs.close}
        />
      )}
    </>
  );
}
