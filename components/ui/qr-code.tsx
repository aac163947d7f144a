import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { encode } from "uqr";

/** Always dark on light, which is what cameras read. */
export function QrCode({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  const { size, data } = useMemo(() => encode(text, { ecc: "L", border: 4 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={t("share.qr")}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-full rounded-xl"
      style={{ maxWidth: size * 5 }}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
