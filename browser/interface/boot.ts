/**
 * Fetches the script that shows another interface language, or the one that offers it, and for most players neither.
 * It is inlined into pages, so it uses only its arguments.
 */
export function bootInterface(key: string, folder: string): void {
  const { dataset, lang } = document.documentElement;
  let code: string | null = "";
  try {
    code = localStorage.getItem(key);
  } catch {
    // Without storage an offer would come on every page.
  }
  const reveal = (): boolean => delete dataset.interface;
  // The style sheet hides the page meanwhile. It takes keys all the same.
  if (/[?&]ui=/.test(location.search) || (code && code !== lang)) {
    dataset.interface = "start";
    setTimeout(reveal, 3000);
  } else if (code === null && !navigator.languages.some((tag) => tag.split("-")[0] === lang))
    dataset.interface = "offer";
  else return;
  import(/* turbopackIgnore: true */ `${folder}/${dataset.interface}.js`).catch(reveal);
}
