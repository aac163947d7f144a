import { useQuery } from "@tanstack/react-query";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { homeOf } from "@/browser/pack/listing";
import { openPack, pathToPack, type Opened } from "@/browser/pack/opening";
import type { OpenPack } from "@/browser/pack/word-board";
import { rewriteAddress } from "@/browser/site/address";
import { pathTo } from "@/browser/site/paths";
import type { ExampleWords } from "@/lib/language/example";
import { fragmentFor, type PackAddress } from "@/lib/pack/address";
import { wordsOf } from "@/lib/pack/puzzles";
import { fitsBoard } from "@/lib/pack/spelling";
import { queryClient } from "../query/client";
import { useSite } from "../site/site";
import { ErrorNote } from "../ui/error-note";
import { PackFrame } from "./pack-frame";
import { Playing } from "./playing";
import { PackEditor } from "./editor-on-demand";

type Failure = Exclude<Opened, { id: string }>;

function Unopened({ failure }: { failure: Failure }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useSite();
  return (
    <PackFrame>
      <div className="card flex flex-col gap-3">
        {"problem" in failure ? (
          <p role="alert">{t(`import.${failure.problem}`)}</p>
        ) : failure.isOutsider ? (
          <p role="alert">{t("pack.joinFirst")}</p>
        ) : (
          <ErrorNote code={failure.errorCode} texts={{ missing: t("pack.gone") }} />
        )}
        <a className="button" href={pathTo(locale, "pack")}>
          {t("pack.new")}
        </a>
      </div>
    </PackFrame>
  );
}

type Props = { address: PackAddress; example: ExampleWords };

/** The pack that the address names, to play or to edit. */
export function LinkedPack({ address, example }: Props): ReactNode {
  const site = useSite();
  async function load(): Promise<OpenPack | Failure | { movesTo: string }> {
    const opened = await openPack(address);
    if (!("pack" in opened)) return opened;
    const { pack, code } = opened;
    if (address.kind === "edit") return { ...opened, words: [] };
    // A pack is played by its own language's letters.
    const home = homeOf(pack.locale, site);
    const query = address.kind === "play" ? "?moved" : "";
    if (home !== site.locale) return { movesTo: pathTo(home, "pack") + query + fragmentFor("play", code) };
    const words = wordsOf(pack, site);
    return words.every(fitsBoard) ? { ...opened, words } : { problem: "bad-link" };
  }
  const { data: value } = useQuery({ queryKey: ["pack", address], queryFn: load }, queryClient);
  useEffect(() => {
    if (value && "movesTo" in value) location.replace(value.movesTo);
    // A reload or a bookmark then needs no server.
    else if (value && "pack" in value && address.kind !== "edit" && address.kind !== "play")
      rewriteAddress(pathToPack(site.locale, "play", value.code));
  }, [value, address.kind, site.locale]);

  if (!value || "movesTo" in value) return <PackFrame />;
  if (!("pack" in value)) return <Unopened failure={value} />;
  return address.kind === "edit" ? <PackEditor edited={value} /> : <Playing open={value} example={example} />;
}
