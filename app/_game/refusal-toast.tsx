import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { describeRefusal } from "@/lib/games/describe";
import type { Refusal } from "@/lib/games/game";
import { useSite } from "@/components/site/site";

const SHOWN_MS = 5000;

/** Says why a move was refused, over the top of the board, until the next key or for a few seconds. */
export function RefusalToast({ refusal }: { refusal: Refusal | undefined }): ReactNode {
  const { t } = useTranslation();
  const { letters } = useSite();
  const [expired, setExpired] = useState<Refusal>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(refusal), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div role="alert" className="pointer-events-none absolute inset-x-3 -top-3 z-10 flex justify-center">
      {refusal && refusal !== expired && (
        <p
          translate={"clash" in refusal ? "no" : undefined}
          className="bg-ink text-page rounded-xl border px-3 py-1.5 text-center text-sm font-semibold shadow-lg"
        >
          {describeRefusal(refusal, t, letters)}
        </p>
      )}
    </div>
  );
}
