import { printable } from "../../printable";

const EXAMPLES = 3;

/** What was dropped from a file, and why. */
export class DroppedWords {
  private readonly dropped = new Map<string, { count: number; examples: string[] }>();

  private readonly notes: string[] = [];

  constructor(private readonly file: string) {}

  drop(reason: string, entry: string): void {
    const group = this.dropped.get(reason) ?? { count: 0, examples: [] };
    if (group.count++ < EXAMPLES) group.examples.push(JSON.stringify(entry.slice(0, 40)));
    this.dropped.set(reason, group);
  }

  note(text: string): void {
    this.notes.push(`  ${text}`);
  }

  /** Keeps the entries that pass, and counts the others under the reason. */
  keep(entries: readonly string[], reason: string, passes: (entry: string) => boolean): string[] {
    return entries.filter((entry) => passes(entry) || void this.drop(reason, entry));
  }

  report(kept: number): string {
    const groups = [...this.dropped];
    const total = groups.reduce((sum, [, { count }]) => sum + count, kept);
    const reasons = groups.map(
      ([reason, { count, examples }]) => `  dropped ${count}, ${reason}: ${examples.join(", ")}`,
    );
    return printable(
      [`${this.file}: kept ${kept} of ${total} entries`, ...reasons, ...this.notes].join("\n"),
    );
  }
}
