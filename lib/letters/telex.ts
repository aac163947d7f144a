// Typing marks with plain keys, as Telex does: `ddaats` is `đất`. Which key does what is the language's data.
import type { LetterRules } from "./rules";
import type { InputMethod, Letters } from "./types";

/** A row without its tone mark, and where that was. */
type Toned = { text: string; tone: string; place: number };

function rewrite(text: string, table: Readonly<Record<string, string>> = {}): string | undefined {
  const rule = Object.entries(table).find(([pattern]) => new RegExp(pattern, "u").test(text));
  return rule && text.replace(new RegExp(rule[0], "u"), rule[1]);
}

export function telexTyping(letters: Letters, rules: NonNullable<LetterRules["telex"]>): InputMethod {
  const tones = new RegExp(`[${Object.values(rules.tones).join("")}]`, "u");

  function takenApart(tiles: readonly string[]): Toned {
    const marks = tiles.map((tile) => tones.exec(tile.normalize("NFD"))?.[0] ?? "");
    const place = marks.findIndex(Boolean);
    const bare = tiles.map((tile, at) => (at === place ? tile.normalize("NFD").replace(tones, "") : tile));
    return { text: bare.join("").normalize("NFC"), tone: marks[place] ?? "", place };
  }

  function placeOfTone(text: string): number {
    return rules.toneOn.map((pattern) => text.search(new RegExp(pattern, "u"))).find((at) => at >= 0) ?? -1;
  }

  function pressed(row: Toned, key: string): Toned {
    const { text, tone } = row;
    const typed = letters.isTile(key) ? text + key : text;
    const mark = rules.tones[key];
    if (mark !== undefined && placeOfTone(text) >= 0)
      return mark === tone ? { ...row, text: typed, tone: "" } : { ...row, tone: mark };
    const changed = rewrite(text, rules.keys[key]) ?? typed;
    return { ...row, text: rewrite(changed, rules.mend) ?? changed };
  }

  const ownKeys = Object.keys({ ...rules.tones, ...rules.keys });

  /** What keys type by themselves, with the tone last. Other text stays as it is. */
  function textOf(keys: string): string {
    const { text, tone } = [...keys].reduce(
      (row, key) => (ownKeys.includes(key) ? pressed(row, key) : { ...row, text: row.text + key }),
      takenApart([]),
    );
    return (text + tone).normalize("NFC");
  }

  function changesLetter(keys: string, key: string): boolean {
    const [before, after] = [textOf(keys), textOf(keys + key)];
    return before !== "" && after !== before && after.length === 1;
  }

  return {
    keys: ownKeys,
    readLetters(typed, isFinal) {
      const groups: string[] = [];
      for (const key of letters.normalize(typed))
        groups.push(changesLetter(groups.at(-1) ?? "", key) ? groups.pop() + key : key);
      const mayChange = !isFinal && ownKeys.some((key) => changesLetter(groups.at(-1) ?? "", key));
      const held = (mayChange && groups.pop()) || "";
      return { settled: groups.map(textOf).filter(Boolean), held };
    },
    type({ tiles, cursor, picked, run }, text, length, isKey) {
      if (!isKey || !/^[a-z]$/i.test(text)) return undefined;
      const key = text.toLowerCase();
      if (picked || cursor < tiles.length || tiles.includes(""))
        return letters.isTile(key) ? undefined : { tiles, cursor, picked };
      const keys = { ...(run ?? { tiles, from: cursor }), text: (run?.text ?? "") + key };
      const row = pressed(takenApart(tiles), key);
      const kept = [...row.text].slice(0, length);
      // A tone that came from an IME stays where it was put.
      const isOurs = [...keys.text].some((one) => one in rules.tones);
      const place = isOurs ? placeOfTone(kept.join("")) : row.place;
      const typed = kept.map((tile, at) => (at === place ? (tile + row.tone).normalize("NFC") : tile));
      return { tiles: typed, cursor: typed.length, run: keys };
    },
    // If the keys are too few as Telex but fill the row as plain letters, they spell a loanword such as `taxi`.
    settle({ tiles, run }, length) {
      const plain = run ? [...run.tiles, ...run.text] : [];
      const isMeant = tiles.length < length && plain.length === length && plain.every(letters.isTile);
      return isMeant ? { tiles: plain, cursor: length } : undefined;
    },
  };
}
