import {
  Bell,
  CalendarDays,
  ChartNoAxesColumn,
  Flag,
  GraduationCap,
  Info,
  ListChecks,
  Package,
  RefreshCw,
  Repeat,
  Send,
  Star,
  Sprout,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasApi } from "@/browser/api/account";
import { pageOf, pathTo } from "@/browser/site/paths";
import { DEFINITIONS } from "@/lib/games/definitions";
import { SITE } from "@/lib/site/identity";
import { reminderPath } from "../reminder/address";
import { useSite } from "../site/site";
import { useAccount } from "../site/use-account";
import { Dialog } from "../ui/dialog";
import { askedGame, queryFor } from "./game-choice";
import { OfferSlot } from "./offer-slot";
import { SettingsForm } from "./settings-form";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="[--spacing:4px]">
      <h3 className="text-muted mb-1 px-1 text-sm font-semibold">{title}</h3>
      {children}
    </section>
  );
}

/** A link whose word is too long for half of the row takes more. */
function Links({ children }: { children: ReactNode }): ReactNode {
  return <div className="card flex flex-wrap p-1">{children}</div>;
}

function Link({ Icon, label, href }: { Icon: LucideIcon; label: string; href: string }): ReactNode {
  return (
    <a
      href={href}
      className="hover:bg-key flex min-h-11 max-w-full grow basis-2/5 items-center gap-2 rounded-xl px-2 text-sm font-semibold"
    >
      <Icon size={18} className="text-muted shrink-0" /> <span className="min-w-0 break-words">{label}</span>
    </a>
  );
}

export function MenuDialog({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { locale, sets } = useSite();
  const hasServer = hasApi(useAccount());
  const game = SITE.games.find((id) => pageOf(id) === page) ?? askedGame();
  const to = (route: string): string => pathTo(locale, route);
  const forGame = (route: string): string => to(route) + queryFor(game);
  return (
    <Dialog title={t("site.menu")} onClose={onClose}>
      <OfferSlot />
      <Section title={t("menu.play")}>
        <Links>
          <Link Icon={ListChecks} label={t("today.title")} href={to("today")} />
          <Link Icon={Repeat} label={t("mode.practice")} href={`${to(pageOf(game))}?practice`} />
          <Link Icon={CalendarDays} label={t("mode.archive")} href={forGame("archive")} />
          {sets.basic && (
            <Link
              Icon={Sprout}
              label={t("menu.beginners")}
              href={`${to(pageOf(game))}?practice&basic&clue`}
            />
          )}
          {SITE.games.some((id) => DEFINITIONS[id].uses.lessons) && (
            <Link Icon={GraduationCap} label={t("learn.title")} href={to("learn")} />
          )}
        </Links>
      </Section>
      <Section title={t("menu.friends")}>
        <Links>
          <Link Icon={Users} label={t("group.title")} href={to("groups")} />
          {hasServer && <Link Icon={Flag} label={t("race.title")} href={to("race")} />}
          <Link Icon={Send} label={t("create.title")} href={forGame("create")} />
          <Link Icon={Package} label={t("pack.title")} href={to("pack")} />
        </Links>
      </Section>
      <Section title={t("menu.you")}>
        <Links>
          <Link Icon={ChartNoAxesColumn} label={t("stats.title")} href={forGame("stats")} />
          <Link Icon={Star} label={t("myWords.title")} href={to("words")} />
          {hasServer && <Link Icon={RefreshCw} label={t("sync.title")} href={to("sync")} />}
        </Links>
      </Section>
      <Section title={t("menu.settings")}>
        <div className="flex flex-col gap-2">
          <Links>
            <Link Icon={Bell} label={t("reminder.title")} href={reminderPath(locale)} />
          </Links>
          <SettingsForm />
        </div>
      </Section>
      <div className="flex px-1 [--spacing:4px]">
        <Link Icon={Info} label={t("about.title")} href={to("about")} />
      </div>
    </Dialog>
  );
}
