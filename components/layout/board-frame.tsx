import type { ReactNode } from "react";
import { useSite } from "../site/site";
import { Header } from "./header";
import { SiteDialogs } from "./site-dialogs";

type Props = {
  page: string;
  /** For a screen reader. */
  title: string;
  /** The value of `data-status`. */
  status?: string;
  isDone: boolean;
  isBroad: boolean;
  children: ReactNode;
};

/** A page around a `HostedBoard`. It is as high as the screen until the game is done, and may then scroll. */
export function BoardFrame({ page, title, status, isDone, isBroad, children }: Props): ReactNode {
  const { settings } = useSite();
  return (
    <div className={isDone ? "page" : `page game-page ${settings.credit ? "game-credited" : ""}`}>
      <Header />
      <main className={isBroad ? "game game-broad" : "game"} data-status={status}>
        <h1 className="sr-only">{title}</h1>
        {children}
      </main>
      <SiteDialogs page={page} />
    </div>
  );
}
