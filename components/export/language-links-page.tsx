import type { ReactNode } from "react";
import { Logo } from "../layout/logo";
import { SitePicture } from "../layout/mascot";
import { pathTo } from "@/browser/site/paths";
import { languageNames } from "./languages";

/** A page that belongs to no language: a few words, and a link to each. */
export function LanguageLinksPage({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-4xl flex-col items-center justify-center gap-5 p-6 text-center break-words [--spacing:4px] *:max-w-full">
      <Logo href={pathTo()} />
      <div className="bg-meadow rounded-t-[80px] rounded-b-[20px] px-14 pt-8 pb-4">
        <SitePicture className="w-20" />
      </div>
      {/* The 404 page puts its title into the player's language before React arrives. */}
      <h1 suppressHydrationWarning className="text-2xl font-bold tracking-tight">
        {title}
      </h1>
      {children}
      <ul className="mt-3 flex flex-wrap justify-center gap-2">
        {languageNames().map(({ code, name }) => (
          <li key={code}>
            <a className="button font-normal" href={pathTo(code)} lang={code} hrefLang={code}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
}
