// Web Storage that never throws. What cannot be written is kept in memory, so the game plays on.

export type WebStorage = {
  readonly length: number;
  key: (index: number) => string | null;
  getItem: (key: string) => string | null;
  setItem: (key: string, value: string) => void;
  removeItem: (key: string) => void;
};

export class SafeStorage {
  private readonly unsaved = new Map<string, string>();

  /** Takes a function, because a browser that blocks storage throws as soon as `localStorage` is read. */
  constructor(private readonly open: () => WebStorage) {}

  get(key: string): string | undefined {
    return this.unsaved.get(key) ?? this.stored(key);
  }

  /** Returns whether the value will outlast the page. */
  set(key: string, value: string): boolean {
    const saved = this.store(key, value);
    if (saved) this.unsaved.delete(key);
    else this.unsaved.set(key, value);
    return saved;
  }

  /** Like `set`, but keeps nothing in memory. */
  store(key: string, value: string): boolean {
    return this.attempt((storage) => (storage.setItem(key, value), true)) ?? false;
  }

  /** What is really stored, whatever this page holds in memory. */
  stored(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const stored = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    return [...new Set([...(stored ?? []), ...this.unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }

  private attempt<Result>(action: (storage: WebStorage) => Result): Result | undefined {
    try {
      return action(this.open());
    } catch {
      return undefined;
    }
  }
}
