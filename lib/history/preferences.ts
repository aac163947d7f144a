// A player's settings. A field that cannot be read falls back by itself, and takes no other with it.
import * as v from "valibot";
import { DIFFICULTIES } from "../games/game";
import { FORMAT_VERSION, STORAGE_PREFIX } from "./format";
import type { Kind } from "./kind";
import { canonical, greater, isObject } from "./order";

export const PREFERENCES_KEY = `${STORAGE_PREFIX}preferences`;
export const SIDES = ["left", "right"] as const;
export const THEMES = ["system", "light", "dark"] as const;

const PreferencesSchema = v.object({
  theme: v.fallback(v.picklist(THEMES), "system"),
  highContrast: v.fallback(v.boolean(), false),
  shareLink: v.fallback(v.boolean(), true),
  /** Larger keys and tiles. */
  large: v.fallback(v.boolean(), false),
  /** On a touch screen, the device's own keyboard in the place of ours. */
  ownKeyboard: v.fallback(v.boolean(), false),
  /** Whether notes are filled in and the draft is checked. */
  notesHelp: v.fallback(v.boolean(), true),
  enterSide: v.fallback(v.picklist(SIDES), "left"),
  /** The name of the keyboard layout, by language. */
  keyboards: v.fallback(v.record(v.string(), v.string()), {}),
  /** The difficulty of the next game, by game. */
  difficulty: v.fallback(v.record(v.string(), v.picklist(DIFFICULTIES)), {}),
  /** The languages played, the latest first. */
  locales: v.fallback(v.array(v.string()), []),
  /** The games whose rules have been shown. */
  rulesSeen: v.fallback(v.array(v.string()), []),
});

export type Preferences = v.InferOutput<typeof PreferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = v.parse(PreferencesSchema, {});

const DEFAULTS = new Map<string, unknown>(Object.entries(DEFAULT_PREFERENCES));

/** Any settings, also a newer release's, and when each was last changed. */
const StoredSchema = v.looseObject({
  version: v.literal(FORMAT_VERSION),
  changedAt: v.optional(v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(1)))),
});

type Stored = v.InferOutput<typeof StoredSchema>;
type Setting = { value: unknown; at: number };

/** Reads the settings from these values. A later argument overrides an earlier one. */
export function preferencesOf(...stored: unknown[]): Preferences {
  return v.parse(PreferencesSchema, Object.assign({}, ...stored.filter(isObject)));
}

function settingsOf({ version, changedAt = {}, ...values }: Stored): Map<string, Setting> {
  const times = new Map(Object.entries(changedAt));
  return new Map(Object.entries(values).map(([name, value]) => [name, { value, at: times.get(name) ?? 0 }]));
}

function storedOf(settings: Iterable<[string, Setting]>): Stored {
  const all = [...settings];
  return {
    ...Object.fromEntries(all.map(([name, { value }]) => [name, value])),
    version: FORMAT_VERSION,
    changedAt: Object.fromEntries(all.filter(([, { at }]) => at > 0).map(([name, { at }]) => [name, at])),
  };
}

/** For each setting the later change wins. The oldest settings have no times, and then a choice beats the default. */
function mergePreferences(a: Stored, b: Stored): Stored {
  const merged = settingsOf(a);
  for (const [name, setting] of settingsOf(b)) {
    const rankOf = ({ at, value }: Setting): number[] => [
      at,
      Number(canonical(value) !== canonical(DEFAULTS.get(name))),
    ];
    merged.set(name, greater(merged.get(name) ?? setting, setting, rankOf));
  }
  return storedOf(merged);
}

export const PREFERENCES: Kind<Stored> = {
  prefix: "preferences",
  schema: StoredSchema,
  merge: mergePreferences,
};

/** The value to merge into the stored settings for a change, even if the clock is behind. `undefined` if nothing changes. */
export function stampedChange(stored: unknown, change: object, now: number): Stored | undefined {
  const current = v.is(StoredSchema, stored) ? settingsOf(stored) : new Map<string, Setting>();
  const values = new Map([...DEFAULTS, ...Object.entries(isObject(stored) ? stored : {})]);
  const changed = Object.entries(change)
    .filter(([name, value]) => value !== undefined && canonical(value) !== canonical(values.get(name)))
    .map(([name, value]): [string, Setting] => [
      name,
      { value, at: Math.max(now, (current.get(name)?.at ?? 0) + 1) },
    ]);
  return changed.length > 0 ? storedOf(changed) : undefined;
}
