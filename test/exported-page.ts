// Small pages with the markup that Next.js exports, for the tests of scripts/build/.

export const FILES = '<script src="/a.js" async=""></script><script src="/old.js" noModule=""></script>';
export const PAYLOAD = '<script>self.__next_f.push([1,"x"])</script>';

export const sheetOf = (css: string): string =>
  `<style data-precedence="next" data-href="/a.css">${css}</style>`;

type Parts = { sheet?: string; head?: string; body?: string };

export function exportedPage({
  sheet = sheetOf("@layer utilities{}"),
  head = "",
  body = "",
}: Parts = {}): string {
  return `<!DOCTYPE html><html><head>${sheet}${FILES}${head}</head><body>${body}${PAYLOAD}</body></html>`;
}

export function exportedGame(
  parts: Parts = {},
  script = "//# allFunctionsCalledOnLoad\n(()=>{play()})();",
): string {
  const body = `${parts.body ?? ""}<script>${script}</script><template id="playable"></template>`;
  return exportedPage({ ...parts, body });
}
