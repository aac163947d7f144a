import { pathTo } from "@/browser/site/paths";
import { siteOf, type Site, type SiteData } from "@/browser/site/site";

const loaded = new Map<string, Site>();

/** The page's own language, or another one of the site. */
export async function loadSite(own: Site, locale: string): Promise<Site> {
  if (locale === own.locale) return own;
  const site =
    loaded.get(locale) ?? siteOf((await (await fetch(pathTo(locale, "site.json"))).json()) as SiteData);
  loaded.set(locale, site);
  return site;
}
