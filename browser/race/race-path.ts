import { pathTo } from "../site/paths";

/** In the race's language, whose page has its keyboard, letters and direction. */
export function racePath({ locale, invitation }: { locale: string; invitation: string }): string {
  return `${pathTo(locale, "race")}#${invitation}`;
}
