/**
 * Caches `read` for one turn of the event loop, so that concurrent requests share one read of a file. A buffer for
 * each request of a burst would exceed the memory limit before it was collected.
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
