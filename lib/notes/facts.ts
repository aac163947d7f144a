// What is known of a hidden word: how often it has each letter, and which letter stands where.

export class Facts {
  /** Counts what has been learnt, so that a caller can tell when nothing more follows. */
  changes = 0;
  isContradictory = false;
  private readonly counts = new Map<string, { least: number; most: number }>();
  private readonly places: Map<string, boolean>[];

  constructor(readonly length: number) {
    this.places = Array.from({ length }, () => new Map<string, boolean>());
  }

  /** The letters of which something is known. */
  keys(): string[] {
    return [...new Set([...this.counts.keys(), ...this.places.flatMap((place) => [...place.keys()])])];
  }

  count(key: string): { least: number; most: number } {
    return this.counts.get(key) ?? { least: 0, most: this.length };
  }

  isAt(key: string, place: number): boolean | undefined {
    return this.places[place]?.get(key);
  }

  limit(key: string, least: number, most = this.length): void {
    const before = this.count(key);
    if (least <= before.least && most >= before.most) return;
    const after = { least: Math.max(least, before.least), most: Math.min(most, before.most) };
    this.counts.set(key, after);
    this.isContradictory ||= after.least > after.most;
    this.changes++;
  }

  place(key: string, place: number, isThere: boolean): void {
    const before = this.isAt(key, place);
    this.isContradictory ||= before === !isThere;
    if (before !== undefined) return;
    this.places[place]?.set(key, isThere);
    this.changes++;
  }
}
