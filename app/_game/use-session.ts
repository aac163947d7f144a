import { useEffect, useState, useSyncExternalStore } from "react";
import type { GameId } from "@/lib/games/game";
import { useSite } from "@/components/site/site";
import { OPENING, Session, type SessionState } from "./session";

/** Starts a session once the page is running, and keeps it in step with the clock and with other tabs. */
export function useSession(gameId: GameId): [Session, SessionState] {
  const site = useSite();
  const [session] = useState(() => new Session(site, gameId));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const catchUp = (): void => {
      session.sync();
      session.tick();
    };
    session.start();
    addEventListener("hashchange", session.start, { signal });
    for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, catchUp, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
    // A timer set for midnight would miss a sleep or a changed clock; looking each second misses neither.
    const timer = setInterval(session.tick, 1000);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [session]);

  return [
    session,
    useSyncExternalStore(
      session.subscribe,
      () => session.state,
      () => OPENING,
    ),
  ];
}
