/** HH:MM as the browser's own time field shows it, with 12 or 24 hours. */
export function formatTime(time: string): string {
  return new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, {
    timeStyle: "short",
    timeZone: "UTC",
  });
}
