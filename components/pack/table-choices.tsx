import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { swapped } from "@/lib/pack/intake";
import { holdsText } from "@/lib/word-reader/layout";
import { COMMAS } from "@/lib/word-reader/rows";
import type { Role, Separator } from "@/lib/word-reader/types";
import { Switch } from "../ui/switch";
import type { WordsField } from "./use-intake";

type MenuProps<Value> = {
  name: string;
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
};

function Menu<Value extends string>({ name, label, value, options, onChange }: MenuProps<Value>): ReactNode {
  return (
    <label className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 font-semibold">
      {label}
      <select
        name={name}
        className="field w-auto max-w-full font-normal"
        value={value}
        onChange={({ target }) => onChange(target.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option} disabled={!option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The other ways to read a file: its other sheets, or other encodings. */
export function FileChoices({ field: { source, setFile } }: { field: WordsField }): ReactNode {
  const { t } = useTranslation();
  if (!source) return null;
  const { file, sheet = "", sheets = [], encoding = "", readings = [] } = source;
  if (sheets.length > 1)
    return (
      <Menu
        name="sheet"
        label={t("pack.sheet")}
        value={sheet}
        options={sheets.map((name) => [name, name])}
        onChange={(name) => setFile(file, { sheet: name })}
      />
    );
  return (
    readings.length > 0 && (
      <Menu
        name="encoding"
        label={t("pack.encoding")}
        value={encoding}
        options={[
          ["", "…"],
          ...readings.map((one) => [one.encoding, `${one.sample} (${one.encoding})`] as const),
        ]}
        onChange={(name) => setFile(file, { encoding: name })}
      />
    )
  );
}

/** How the text is split into a table. */
export function TableChoices({ field: { list, table, choose } }: { field: WordsField }): ReactNode {
  const { t } = useTranslation();
  const { separator, headings } = table.layout;
  const otherCommas = COMMAS.slice(1).filter((comma) => comma === separator || list.text.includes(comma));
  const separators: [Separator, string][] = [
    ["\t", t("pack.tab")],
    [",", t("pack.comma")],
    ...otherCommas.map((comma): [Separator, string] => [comma, `${t("pack.comma")} ${comma}`]),
    [";", t("pack.semicolon")],
    ["dash", t("pack.dash")],
    ["colon", t("pack.colon")],
    [" ", t("pack.space")],
    ["|", "|"],
    ["/", "/"],
    ["numbers", "1. 2. 3."],
  ];
  return (
    <>
      <Menu
        name="separator"
        label={t("pack.splitAt")}
        value={separator}
        options={separators}
        onChange={(chosen) => choose({ separator: chosen, roles: undefined })}
      />
      <Switch
        label={t("pack.hasHeading")}
        on={headings > 0}
        onChange={(on) => choose({ headings: Number(on), roles: table.layout.roles, kept: undefined })}
      />
    </>
  );
}

/** The two commonest changes of the columns' roles, in one tap each. */
export function RoleShortcuts({ field: { table, choose } }: { field: WordsField }): ReactNode {
  const { t } = useTranslation();
  const { roles } = table.layout;
  if (!roles.includes("clue")) return null;
  const allWords = (): Role[] =>
    roles.map((_, column) =>
      holdsText(table.rows.slice(table.layout.headings), column) ? "word" : "unused",
    );
  return (
    <div className="-mt-2 flex flex-wrap justify-between gap-x-4 text-sm">
      <button
        type="button"
        className="link flex min-h-9 items-center gap-1.5 text-start"
        onClick={() => choose({ roles: swapped(roles) })}
      >
        <ArrowLeftRight size={16} className="shrink-0" />
        {t("pack.swap")}
      </button>
      <button type="button" className="link min-h-9 text-start" onClick={() => choose({ roles: allWords() })}>
        {t("pack.noClues")}
      </button>
    </div>
  );
}
