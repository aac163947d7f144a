/** `home-screen`: an iPhone or iPad, which has Web Push only for a site on its home screen. */
export type PushSupport = "able" | "denied" | "home-screen" | "none";

export function pushSupport(): PushSupport {
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)
    return Notification.permission === "denied" ? "denied" : "able";
  // An iPad calls itself a Macintosh.
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isIos && isSecureContext && !isInstalled ? "home-screen" : "none";
}
