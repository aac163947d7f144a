import type { Stats } from "node:fs";

/**
 * Requests that are answered in one turn of the event loop share one reading of an unchanged file: a buffer for
 * each of a crowd would outgrow the memory limit before it was collected. Nothing outlasts the turn.
 */
export function readTogether<Content>(
  read: (file: string) => Content,
): (file: string, stats: Stats) => Content {
  const readings = new Map<string, Content>();
  return (file, { ino, size, ctimeMs }) => {
    const key = `${ino} ${size} ${ctimeMs} ${file}`;
    if (readings.size === 0) setImmediate(() => readings.clear());
    const content = readings.get(key) ?? read(file);
    readings.set(key, content);
    return content;
  };
}
