/** HH:MM as the browser's own time field shows it, with 12 or 24 hours. */
export function formatTime(time: string): string {
  // eslint-disable-next-line no-restricted-syntax -- the field follows the browser’s language, not the page’s
  return new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, {
    timeStyle: "short",
    timeZone: "UTC",
  });
}
