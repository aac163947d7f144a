// The keys of the interface's strings, typed from the English file, so that a wrong one fails `tsc`.
import type english from "@/locales/en/ui.json";

type DottedKeys<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string ? Name : `${Name}.${DottedKeys<Group[Name]>}`;
}[keyof Group & string];

type FileKey = DottedKeys<typeof english>;
type StemOf<Key> = Key extends `${infer Stem}_other` ? Stem : never;

/** Written without its suffix: `count` chooses the form. */
export type PluralKey = StemOf<FileKey>;
/** A key that needs no `count`. */
export type StringKey = Exclude<FileKey, `${PluralKey}_${string}`>;

type Values = Record<string, unknown>;

/** What rules and boards need of i18next, so that a page can play before that has loaded. */
export type Translate<Key extends string = StringKey | PluralKey> = {
  (key: Exclude<Key, PluralKey>, values?: Values): string;
  (key: Extract<Key, PluralKey>, values: Values & { count: number }): string;
};

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: Record<StringKey, string> & Record<PluralKey, "{{count}}"> };
    strictInterpolationChecks: true;
    keySeparator: false;
    strictKeyChecks: true;
  }
}
