// One cache for each release. Pages come only from the current one; a hashed file may come from any,
// which is what keeps a tab of an old release working.
declare const RELEASE: string;
declare const LOCALES: string[];

export const SCOPE = new URL("./", location.href).href;

const PREFIX = `wordherd ${SCOPE} `;
const HASHED = /^(_next\/static|[^/]+\/data)\//;
const LANGUAGE_LIST = /^([^/]+)\/data\/offline\./;

const openCurrent = (): Promise<Cache> => caches.open(PREFIX + RELEASE);

/** A file's address within the site. `/en`, `/en/` and `/en/index.html?day=3` are one page. */
export function addressOf(url: string): string {
  const address = (url.split(/[?#]/)[0] ?? "").slice(SCOPE.length).replace(/index\.html$/, "");
  return address === "" || /(\/|\.\w+)$/.test(address) ? address : `${address}/`;
}

export function isHashed(address: string): boolean {
  return HASHED.test(address);
}

export async function cached(address: string): Promise<Response | undefined> {
  // Handed on as it is: Chromium keeps a script's compiled code only if the response is the cache's own.
  return (isHashed(address) ? caches : await openCurrent()).match(SCOPE + address, { ignoreVary: true });
}

/** Refuses a page of another release, and a hotspot's login page in the place of any file. */
export async function store(address: string, response: Response): Promise<void> {
  const isHtml = response.headers.get("Content-Type")?.includes("html");
  if (!response.ok || (isHtml && !(await response.clone().text()).includes(RELEASE)))
    throw new Error(`${address} is not of this release.`);
  // Without its address: a Web Worker is told what to load in the fragment of its own, which that would replace.
  await (await openCurrent()).put(SCOPE + address, new Response(response.body, response));
}

export async function keepFile(address: string): Promise<void> {
  if (await (await openCurrent()).match(SCOPE + address, { ignoreVary: true })) return;
  await store(
    address,
    (await cached(address)) ??
      (await fetch(SCOPE + address, { cache: isHashed(address) ? "default" : "no-cache" })),
  );
}

/** Over HTTP/1.1 a browser has six connections to a host, and the page's own requests must not queue behind these. */
const FILES_AT_ONCE = 4;

async function keepFiles(addresses: readonly string[]): Promise<void> {
  const queue = addresses.values();
  async function work(): Promise<void> {
    for (const address of queue) await keepFile(address);
  }
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
}

/**
 * The language's list is stored last, so its presence means that the language is fully cached. Each visit stores it again, so
 * the order of the lists tells which language was opened last.
 */
export async function keepLanguage(locale: string): Promise<void> {
  const list = `${locale}/data/offline.${RELEASE}.json`;
  if (!LOCALES.includes(locale)) return;
  const known = await cached(list);
  if (known) return store(list, known);
  const response = await fetch(SCOPE + list, { cache: "no-cache" });
  // The host does not have all of this release yet, or has moved on. Failing leaves the old worker in charge.
  if (!response.ok) throw new Error(`${list} is missing.`);
  const { always, onceUsed } = (await response.clone().json()) as { always: string[]; onceUsed: string[] };
  // A word length that an earlier release kept is kept again, also if its hash has changed.
  const setOf = (address: string): string | undefined => address.split(".")[0];
  const used = new Set((await keptAddresses()).map(setOf));
  await keepFiles([...always, ...onceUsed.filter((address) => used.has(setOf(address)))]);
  await store(list, response);
}

/** Keeps this release's files of the interface languages that an earlier one kept. */
export async function keepInterfaces(): Promise<void> {
  const addresses = new Set((await keptAddresses()).filter((address) => address.startsWith("interface/")));
  const isBuilt = (address: string): boolean =>
    address.endsWith(".js") || LOCALES.some((code) => address === `interface/${code}.json`);
  await Promise.all([...addresses].filter(isBuilt).map(keepFile));
}

/** Every address that any release has kept, in the order of their storing. */
async function keptAddresses(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => addressOf(url));
}

/** The one opened last comes first. */
export async function keptLanguages(): Promise<string[]> {
  return [
    ...new Set(
      (await keptAddresses()).reverse().flatMap((address) => LANGUAGE_LIST.exec(address)?.[1] ?? []),
    ),
  ];
}

export function isCurrent(release: string | undefined): boolean {
  return release === RELEASE;
}

/** Only releases before this one: a later one may be installing. Caches are listed in the order of their making. */
export async function dropOldReleases(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(PREFIX + RELEASE))).map((name) => caches.delete(name)),
  );
}
