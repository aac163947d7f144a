import { ChartNoAxesColumn, CircleHelp, Menu } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { onDemand } from "../ui/on-demand";
import { Logo } from "./logo";
import { pathTo } from "@/browser/site/paths";
import { useSite } from "../site/site";

const LanguageDialog = onDemand(async () => (await import("./language-dialog")).LanguageDialog);
const MenuDialog = onDemand(async () => (await import("./menu-dialog")).MenuDialog);

/** Only a game has rules and a result to open. */
type Props = { page: string; onHelp?: () => void; onStatistics?: () => void };

export const Header = memo(function Header({ page, onHelp, onStatistics }: Props): ReactNode {
  const { t } = useTranslation();
  const { locale, settings } = useSite();
  const [dialog, setDialog] = useState<"language" | "menu">();
  const close = (): void => setDialog(undefined);
  return (
    <header className="short:h-11 flex h-13 shrink-0 items-center ps-3 pe-1.5">
      <Logo href={pathTo(locale)} />
      <span className="min-w-2 flex-1" />
      <button
        className="border-line hover:bg-key me-1 min-h-8 min-w-0 truncate rounded-full border px-3 text-sm"
        aria-label={`${t("site.language")}: ${settings.name} (${locale.toUpperCase()})`}
        onClick={() => setDialog("language")}
      >
        <span className="max-[22.4rem]:hidden">{settings.name}</span>
        <span className="min-[22.4rem]:hidden">{locale.toUpperCase()}</span>
      </button>
      {onHelp && (
        <button className="icon-button" aria-label={t("help.title")} onClick={onHelp}>
          <CircleHelp size={22} />
        </button>
      )}
      {onStatistics && (
        <button className="icon-button" aria-label={t("stats.title")} onClick={onStatistics}>
          <ChartNoAxesColumn size={22} />
        </button>
      )}
      <button className="icon-button" aria-label={t("site.menu")} onClick={() => setDialog("menu")}>
        <Menu size={22} />
      </button>
      {dialog === "language" && <LanguageDialog page={page} onClose={close} />}
      {dialog === "menu" && <MenuDialog page={page} onClose={close} />}
    </header>
  );
});
