import type { ReactNode } from "react";
import { Logo } from "../layout/logo";
import { pathTo } from "@/browser/site/paths";
import { languageNames } from "./languages";

/** A page that belongs to no language: a few words, and a link to each. */
export function Signpost({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-center justify-center gap-5 p-6 text-center">
      <Logo href={pathTo()} />
      <h1 className="text-2xl font-bold">{title}</h1>
      {children}
      <ul className="flex flex-wrap justify-center gap-2">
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
