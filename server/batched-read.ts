/**
 * Requests that are answered in one turn of the event loop share one look at the disk: a buffer for each of a
 * crowd would outgrow the memory limit before it was collected. Nothing outlasts the turn.
 */
export function batchedRead<Content>(read: (file: string) => Content): (file: string) => Content {
  const readings = new Map<string, Content>();
  return (file) => {
    if (!readings.has(file)) {
      if (readings.size === 0) setImmediate(() => readings.clear());
      readings.set(file, read(file));
    }
    return readings.get(file) as Content;
  };
}
