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
  const load = (name: string): unknown =>
    import(/* turbopackIgnore: true */ `${folder}/${name}.js`).catch(reveal);
  if (/[?&]ui=/.test(location.search) || (code && code !== lang)) {
    // The style sheet hides the page meanwhile. It takes keys all the same.
    dataset.interface = "start";
    setTimeout(reveal, 3000);
    load("start");
  } else if (code === null && !navigator.languages.some((tag) => tag.split("-")[0] === lang)) {
    dataset.interface = "offer";
    // Only once there is a place for it, so that a board alone asks for nothing but its words.
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-offer],#rules-title")) return;
      observer.disconnect();
      load("offer");
    }).observe(document, { childList: true, subtree: true });
  }
}
