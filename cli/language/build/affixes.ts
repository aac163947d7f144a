// Reads a Hunspell .aff and .dic. Lines are cut as bytes and only words are decoded, because a flag is a raw
// byte unless the file says otherwise: some UTF-8 dictionaries have flags that are not valid UTF-8.
import { decodeFile, isEncoding } from "@/lib/text/decode";
import { converter } from "./conversions";

export type Affix = {
  /** Whether a prefix and a suffix may be on the word together. */
  combines: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The flags that the affixed word gains. */
  flags: readonly string[];
};

export type Stem = { word: string; flags: readonly string[] };

export type Hunspell = {
  stems: readonly Stem[];
  prefixes: ReadonlyMap<string, readonly Affix[]>;
  suffixes: ReadonlyMap<string, readonly Affix[]>;
  /** The flags that have a meaning of their own, where the dictionary uses them. */
  special: Record<"needsAffix" | "onlyInCompound" | "forbidden" | "circumfix", string | undefined>;
  /** Whether an affix may strip the whole word. */
  fullStrip: boolean;
  /** A finished word in its usual spelling. */
  respell: (word: string) => string;
};

type Decode = (bytes: string) => string;

function linesOf(file: Uint8Array): string[] {
  return Buffer.from(file)
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .split(/\r\n?|\n/);
}

/** The encoding on the .aff's SET line, by its standard name. */
export function declaredEncoding(aff: Uint8Array): string | undefined {
  const [, name] =
    linesOf(aff)
      .map((line) => /^\s*SET\s+(\S+)/.exec(line))
      .find(Boolean) ?? [];
  return name?.replace(/^microsoft-/i, "").replace(/^TIS620.*/i, "tis-620");
}

function splitFlags(bytes: string, kind: string | undefined): string[] {
  if (kind === "long") return bytes.match(/../g) ?? [];
  if (kind === "num") return bytes.match(/\d+/g) ?? [];
  return [...(kind === "UTF-8" ? Buffer.from(bytes, "latin1").toString() : bytes)];
}

/** In a condition only `.`, `[…]` and `[^…]` are special; a hyphen makes no range. */
function conditionSource(condition: string): string {
  const literal = (text: string): string =>
    Array.from(text, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");
  return condition.replace(/\[(\^?)([^\]]*)\]|[^.]/gu, (whole, not?: string, set?: string) =>
    set === undefined ? literal(whole) : `[${not}${literal(set)}]`,
  );
}

export function parseHunspell(
  aff: Uint8Array,
  dic: Uint8Array,
): { hunspell: Hunspell } | { problem: string } {
  const lines = linesOf(aff).map((line) => line.match(/[^ \t]+/g) ?? []);
  const rows = (name: string): string[][] =>
    lines.filter(([first]) => first === name).map((fields) => fields.slice(1));
  const setting = (name: string): string | undefined => rows(name)[0]?.[0];

  const encoding = declaredEncoding(aff) ?? "ISO8859-1";
  if (!isEncoding(encoding))
    return { problem: `the encoding ${encoding} is not supported; convert both files to UTF-8` };
  let isDamaged = false;
  const decode: Decode = (bytes) => {
    const decoded = decodeFile(Buffer.from(bytes, "latin1"), encoding);
    isDamaged ||= "undecodable" in decoded;
    return "text" in decoded ? decoded.text : "";
  };

  const kind = setting("FLAG");
  // A table's first row is its size.
  const aliases = rows("AF")
    .slice(1)
    .map(([flags = ""]) => splitFlags(flags, kind));
  const flagsOf = (bytes: string): string[] =>
    aliases.length > 0 ? (aliases[Number(bytes) - 1] ?? []) : splitFlags(bytes, kind);
  const flagOf = (bytes: string | undefined): string | undefined => splitFlags(bytes ?? "", kind)[0];

  const ignored = [...decode(setting("IGNORE") ?? "")];
  const textOf: Decode = (bytes) => ignored.reduce((text, one) => text.replaceAll(one, ""), decode(bytes));
  const partOf: Decode = (bytes) => (bytes === "0" ? "" : textOf(bytes));

  const affixesOf = (side: "PFX" | "SFX"): Map<string, Affix[]> => {
    const affixes = new Map<string, Affix[]>();
    let group = { combines: false, rulesLeft: 0 };
    for (const [name, second = "", third = "", condition = "."] of rows(side)) {
      const flag = flagOf(name) ?? "";
      if (group.rulesLeft-- <= 0) {
        group = { combines: second === "Y", rulesLeft: Number(third) || 0 };
        if (!affixes.has(flag)) affixes.set(flag, []);
        continue;
      }
      const [add = "", flags = ""] = third.split("/");
      const source = conditionSource(decode(condition));
      affixes.get(flag)?.push({
        combines: group.combines,
        strip: partOf(second),
        add: partOf(add),
        condition: new RegExp(side === "PFX" ? `^${source}` : `${source}$`, "u"),
        flags: flagsOf(flags),
      });
    }
    return affixes;
  };

  const stems = linesOf(dic)
    .slice(1)
    .flatMap((line): Stem[] => {
      // A tab, or a field such as " po:noun", starts the entry's grammar notes.
      const [entry = ""] = line.split(/\t| +\w\w:/);
      const [word = "", flags = ""] = entry.replace(/ +$/, "").split(/(?<!\\)\/([^ ]*)/);
      return word ? [{ word: textOf(word), flags: flagsOf(flags) }] : [];
    });

  const conversions = rows("OCONV")
    .slice(1)
    .map(([from = "", to = ""]) => ({ from: decode(from), to: decode(to) }));

  const [prefixes, suffixes] = [affixesOf("PFX"), affixesOf("SFX")];
  if (isDamaged)
    return { problem: `the dictionary has a word that is not ${encoding}; correct the SET line` };

  return {
    hunspell: {
      stems,
      prefixes,
      suffixes,
      special: {
        needsAffix: flagOf(setting("NEEDAFFIX") ?? setting("PSEUDOROOT")),
        onlyInCompound: flagOf(setting("ONLYINCOMPOUND")),
        forbidden: flagOf(setting("FORBIDDENWORD")),
        circumfix: flagOf(setting("CIRCUMFIX")),
      },
      fullStrip: rows("FULLSTRIP").length > 0,
      respell: converter(conversions),
    },
  };
}
