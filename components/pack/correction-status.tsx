import { Check, TriangleAlert } from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { call } from "@/browser/api/call";
import type { PackWithCode } from "@/browser/pack/kept-packs";
import { correctShortLink, shortLinkOf, shortLinks } from "@/browser/pack/short-links";
import { originalOf } from "@/lib/pack/pack";
import { originalOfGiven, PACK_ROUTES } from "@/lib/protocol/packs";
import { useGivenPacks } from "../groups/use-given-packs";
import { refreshGivenPacks } from "../site/pack-posting";
import { useAccount } from "../site/use-account";
import { useDeviceValue } from "../site/use-device-value";
import { ErrorNote } from "../ui/error-note";
import { useRequest } from "../ui/use-request";

type CopyProps = {
  follows: boolean;
  text: string;
  /** The label of the button that corrects it. */
  label: string;
  attempts: number;
  correct: () => Promise<unknown>;
};

/** One of the server's copies. It is corrected once the maker has saved, and again when the connection returns. */
function ServerCopy({ follows, text, label, attempts, correct }: CopyProps): ReactNode {
  const { t } = useTranslation();
  const { isBusy, errorCode, run } = useRequest();
  const follow = useEffectEvent(() => void (follows || run(correct)));
  useEffect(() => {
    // Merely opening an editor's link, which may be a colleague's or an old one, changes nothing.
    if (attempts === 0) return;
    const retry = (): void => follow();
    retry();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [attempts]);
  const Sign = follows ? Check : TriangleAlert;
  const canTry = !follows && !isBusy && errorCode !== "forbidden" && errorCode !== "conflict";
  return (
    <li aria-busy={isBusy} className="flex flex-col gap-2">
      <p className="flex gap-2 wrap-anywhere">
        <Sign size={18} className={`mt-0.5 shrink-0 ${follows ? "text-bull" : ""}`} />
        {text}
      </p>
      {!follows && errorCode !== "conflict" && (
        <ErrorNote code={errorCode} texts={{ forbidden: t("pack.ownerOnly") }} />
      )}
      {canTry && (
        <button className="button wrap-anywhere" onClick={() => void run(correct)}>
          {errorCode ? t("site.retry") : label}
        </button>
      )}
    </li>
  );
}

type Props = { made: PackWithCode; attempts: number };

/** Where a correction has arrived, and where it has not. */
export function CorrectionStatus({ made, attempts }: Props): ReactNode {
  const { t } = useTranslation();
  const given = useGivenPacks();
  const { reach } = useAccount();
  const { id, code, pack } = made;
  const short = shortLinkOf(pack, useDeviceValue(shortLinks));
  const original = originalOf(pack);
  const copies = given.filter((each) => originalOfGiven(each) === original);
  const shared = {
    attempts,
    label: t("pack.correct", { title: pack.title || t("count.words", { count: pack.words.length }) }),
  };
  return (
    <div role="status" data-correction className="bg-meadow flex flex-col gap-2 rounded-xl px-3 py-2 text-sm">
      <p className="font-semibold">{t("pack.corrected")}</p>
      <ul className="flex flex-col gap-2 empty:hidden">
        {copies.map(({ group, groupTitle, id: theirs }) => (
          <ServerCopy
            key={group}
            {...shared}
            follows={theirs === id}
            text={t(theirs === id ? "pack.groupFollows" : "pack.groupBehind", { group: groupTitle })}
            correct={() => call(PACK_ROUTES.givePack, { id: group, code }).then(refreshGivenPacks)}
          />
        ))}
        {short && (
          <ServerCopy
            {...shared}
            follows={short.id === id}
            text={t(short.id === id ? "pack.linkFollows" : "pack.linkBehind")}
            correct={() => correctShortLink(short, made)}
          />
        )}
      </ul>
      {!short && reach !== "static" && <p>{t("pack.linkElsewhere")}</p>}
    </div>
  );
}
