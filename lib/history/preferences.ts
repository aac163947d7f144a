// A player's settings. A field that cannot be read falls back by itself, and takes no other with it.
import * as v from "valibot";
import { DIFFICULTIES } from "../games/game";
import { FORMAT_VERSION, parseJson } from "./format";
import type { SafeStorage } from "./safe-storage";
import { writeVersioned } from "./versioned";

export const PREFERENCES_KEY = "wordherd:preferences";
export const SIDES = ["left", "right"] as const;
export const THEMES = ["system", "light", "dark"] as const;

export const PreferencesSchema = v.object({
  theme: v.fallback(v.picklist(THEMES), "system"),
  highContrast: v.fallback(v.boolean(), false),
  shareLink: v.fallback(v.boolean(), true),
  /** Larger keys and tiles. */
  large: v.fallback(v.boolean(), false),
  /** On a touch screen, the device's own keyboard in the place of ours. */
  ownKeyboard: v.fallback(v.boolean(), false),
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

export function readPreferences(storage: SafeStorage): Preferences {
  const result = v.safeParse(PreferencesSchema, parseJson(storage.get(PREFERENCES_KEY)));
  return result.success ? result.output : DEFAULT_PREFERENCES;
}

export function writePreferences(storage: SafeStorage, change: Partial<Preferences>): void {
  const value = { version: FORMAT_VERSION, ...readPreferences(storage), ...change };
  writeVersioned(storage, PREFERENCES_KEY, value, (json) =>
    v.is(v.object({ version: v.literal(FORMAT_VERSION) }), json),
  );
}
