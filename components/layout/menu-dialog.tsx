import {
  CalendarDays,
  ChartNoAxesColumn,
  Flag,
  GraduationCap,
  Info,
  ListChecks,
  Package,
  RefreshCw,
  Users,
  Repeat,
  Send,
  Sun,
  Trophy,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../ui/dialog";
import { pageOf, pathTo } from "@/browser/site/paths";
import { askedGame, queryFor } from "./game-choice";
import { SettingsForm } from "./settings-form";
import { hasApi } from "@/browser/api/account";
import { useAccount } from "../site/use-account";
import { useSite } from "../site/site";
import { DEFINITIONS } from "@/lib/games/definitions";
import { SITE } from "@/lib/site/identity";

export function MenuDialog({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  const game = SITE.games.find((id) => pageOf(id) === page) ?? askedGame();
  const forGame = (route: string): string => pathTo(locale, route) + queryFor(game);
  const account = useAccount();
  const together = [
    { Icon: Users, label: "group.title", href: pathTo(locale, "groups") },
    { Icon: Flag, label: "race.title", href: pathTo(locale, "race") },
    { Icon: RefreshCw, label: "sync.title", href: pathTo(locale, "sync") },
  ] as const;
  const lessons = { Icon: GraduationCap, label: "learn.title", href: pathTo(locale, "learn") } as const;
  const links = [
    { Icon: ListChecks, label: "today.title", href: pathTo(locale, "today") },
    { Icon: Sun, label: "game.playToday", href: pathTo(locale, pageOf(game)) },
    { Icon: Repeat, label: "mode.practice", href: `${pathTo(locale, pageOf(game))}?practice` },
    ...(SITE.games.some((id) => DEFINITIONS[id].uses.lessons) ? [lessons] : []),
    { Icon: CalendarDays, label: "mode.archive", href: forGame("archive") },
    { Icon: Send, label: "create.title", href: forGame("create") },
    { Icon: Package, label: "pack.title", href: pathTo(locale, "pack") },
    { Icon: ChartNoAxesColumn, label: "stats.title", href: forGame("stats") },
    { Icon: Trophy, label: "league.title", href: forGame("league") },
    ...(hasApi(account) ? together : []),
    { Icon: Info, label: "about.title", href: pathTo(locale, "about") },
  ] as const;
  return (
    <Dialog title={t("site.menu")} onClose={onClose}>
      {/* A link whose word is too long for half of the row takes more. */}
      <div className="flex flex-wrap gap-2 [--spacing:4px]">
        {links.map(({ Icon, label, href }) => (
          <a
            key={label}
            href={href}
            className="button max-w-full grow basis-2/5 justify-start px-3 text-start text-sm"
          >
            <Icon size={18} className="shrink-0" /> <span className="min-w-0 break-words">{t(label)}</span>
          </a>
        ))}
      </div>
      <SettingsForm />
    </Dialog>
  );
}
