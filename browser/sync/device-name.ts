// A name for this browser, such as "Firefox · Android". Order matters in each list: a user agent names several.

const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  Samsung: /Samsung/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /AppleWebKit/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export function deviceName(agent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(agent))?.[0] ?? [],
  );
  return names.join(" · ") || "?";
}
