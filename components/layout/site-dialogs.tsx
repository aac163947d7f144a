import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { guardDoubleTaps } from "@/browser/input/double-taps";
import { dialogs, type DialogName } from "@/browser/site/dialogs";
import { repeatEarlyTap } from "@/browser/site/early-tap";
import { onDemand } from "../ui/on-demand";

const LanguageDialog = onDemand(async () => (await import("./language-dialog")).LanguageDialog);
const MenuDialog = onDemand(async () => (await import("./menu-dialog")).MenuDialog);

export function useOpenDialog(): DialogName | undefined {
  return useSyncExternalStore(dialogs.subscribe, dialogs.current, () => undefined);
}

/** The dialogs that every page's header opens. */
export function SiteDialogs({ page }: { page: string }): ReactNode {
  const dialog = useOpenDialog();
  useEffect(repeatEarlyTap, []);
  useEffect(guardDoubleTaps, []);
  if (dialog === "language") return <LanguageDialog page={page} onClose={dialogs.close} />;
  return dialog === "menu" && <MenuDialog page={page} onClose={dialogs.close} />;
}
