// `npm run bench -- [NAME…]`. Each benchmark prints its figures beside a baseline from the same run.
import { cpus } from "node:os";

const BENCHMARKS: Record<string, () => Promise<{ run: () => Promise<void> }>> = {
  bytes: () => import("./bytes"),
  speed: () => import("./speed"),
  languages: () => import("./languages"),
  pages: () => import("./pages"),
  tabs: () => import("./tabs"),
  lighthouse: () => import("./lighthouse"),
  server: () => import("./server"),
  coach: () => import("./coach"),
  hints: () => import("./hints"),
  notes: () => import("./notes"),
  lessons: () => import("./lessons"),
  history: () => import("./history"),
  picker: async () => (await import("./screens")).picker,
  pack: async () => (await import("./screens")).pack,
  chat: async () => (await import("./screens")).chat,
  "group-page": async () => (await import("./screens")).groupPage,
  "my-words": async () => (await import("./screens")).myWords,
  commands: () => import("./commands"),
  league: () => import("./league"),
  sync: () => import("./sync"),
  solver: () => import("./solver"),
  groups: () => import("./groups"),
  stalls: () => import("./stalls"),
  races: () => import("./races"),
  meanings: () => import("./meanings"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name}`);
  await (await BENCHMARKS[name]?.())?.run();
}
