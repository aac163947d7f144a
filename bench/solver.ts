// `wordherd solve` as a whole process, on the standard lists in BENCH_LISTS and on lists it was not tuned on.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { readLanguage } from "@/catalog/folder";
import { plainKeys, readLists, type ListOptions } from "@/cli/solve/lists";
import { DEFINITIONS } from "@/lib/games/definitions";
import type { GameId } from "@/lib/games/game";
import type { Keys, Scoring } from "@/lib/solver/engine/feedback";
import type { Effort } from "@/lib/solver/engine/strategy";
import { printTable } from "./figures";
import { plainStrategy } from "./solver-baseline";
import { findFault } from "./strategy-check";

type Suite = {
  name: string;
  options: ListOptions;
  games: GameId[];
  methods: (Effort | "baseline")[];
  hasTargets?: boolean;
};
type Outcome = { lines: Keys[][]; wall: number; cpu: number; megabytes?: number };

const TARGETS: Record<Scoring, Record<Effort, string>> = {
  tiles: { quick: "≤ 7950 in 2 s", best: "7920 in 3.4 s" },
  counts: { quick: "≤ 10720 in 3 s", best: "≤ 10532 in 60 s" },
};

const PERMUTATIONS = 5;

/** Makes the command end its standard error with its own use of the machine. */
const REPORT_USAGE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

function runCommand(game: GameId, effort: Effort, options: ListOptions): Outcome {
  const flags = Object.entries({ game, effort, ...options }).flatMap(([name, value]) => [`--${name}`, value]);
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, "cli/wordherd.js", "solve", ...flags],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  const wall = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  const usage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "") as NodeJS.ResourceUsage;
  const letters = options.locale === undefined ? undefined : readLanguage(options.locale).letters;
  const keysOf = (word: string): Keys => letters?.read(word).keys ?? plainKeys(word);
  return {
    lines: stdout
      .trim()
      .split("\n")
      .map((line) => line.split(" ").map(keysOf)),
    wall,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: Math.round((usage.maxRSS * 1024) / 1e6),
  };
}

function runBaseline(scoring: Scoring, goals: Keys[], guesses: Keys[]): Outcome {
  const [started, before] = [performance.now(), process.cpuUsage()];
  const lines = plainStrategy(scoring, goals, [...goals, ...guesses]);
  const { user, system } = process.cpuUsage(before);
  return { lines, wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6 };
}

/** The same lists with their letters swapped and sorted again, as files in `folder`. */
function permutedSuites(options: ListOptions, folder: string): Suite[] {
  const lists = readLists(options);
  const alphabet = [...new Set([...lists.goals, ...lists.guesses].flatMap(({ keys }) => keys))];
  const shuffles = fc.noBias(fc.shuffledSubarray(alphabet, { minLength: alphabet.length }));
  return fc.sample(shuffles, { seed: 1, numRuns: PERMUTATIONS }).map((letters, index) => {
    function write(list: "goals" | "guesses"): string {
      const file = path.join(folder, `${list}-${index}.txt`);
      const words = lists[list].map(({ keys }) => keys.map((key) => letters[alphabet.indexOf(key)]).join(""));
      writeFileSync(file, words.sort().join("\n"));
      return file;
    }
    const files = { goals: write("goals"), guesses: write("guesses") };
    return {
      name: `permuted ${index + 1}`,
      options: files,
      games: ["colors"],
      methods: ["best"],
      hasTargets: true,
    };
  });
}

function chooseSuites(scratch: string): Suite[] {
  const games: GameId[] = ["colors", "mastermind"];
  const folder = process.env.BENCH_LISTS ?? "";
  const options = { goals: path.join(folder, "goals.txt"), guesses: path.join(folder, "guesses.txt") };
  const english = { name: "en", options: { locale: "en" }, games };
  if (folder) {
    return [
      { name: "standard", options, games, methods: ["baseline", "quick", "best"], hasTargets: true },
      ...permutedSuites(options, scratch),
      { ...english, methods: ["baseline", "quick"] },
    ];
  }
  console.log("BENCH_LISTS is not set, so only our English lists are used.");
  return [{ ...english, methods: ["baseline", "quick", "best"] }];
}

export async function run(): Promise<void> {
  // A checkout bundles the command on its first run, which must not be in a figure.
  spawnSync(process.execPath, ["cli/wordherd.js", "--version"]);
  const scratch = mkdtempSync(path.join(tmpdir(), "wordherd-bench-"));
  process.on("exit", () => rmSync(scratch, { recursive: true }));
  const rows: (string | number)[][] = [
    ["lists", "game", "method", "total", "mean", "worst", "wall s", "CPU s", "MB", "replay", "target"],
  ];
  for (const { name, options, games, methods, hasTargets } of chooseSuites(scratch)) {
    const lists = readLists(options);
    const [goals = [], guesses = []] = [lists.goals, lists.guesses].map((list) =>
      list.map(({ keys }) => keys),
    );
    for (const game of games) {
      const scoring = DEFINITIONS[game].feedback({}).kind;
      if (scoring === "places") throw new Error(`The solver does not play ${game}.`);
      for (const method of methods) {
        const { lines, wall, cpu, megabytes } =
          method === "baseline" ? runBaseline(scoring, goals, guesses) : runCommand(game, method, options);
        const fault = findFault(scoring, goals, guesses, lines);
        if (fault) process.exitCode = 1;
        const total = lines.flat().length;
        const worst = Math.max(...lines.map((line) => line.length));
        const target = hasTargets && method !== "baseline" ? TARGETS[scoring][method] : "";
        const quality = [total, (total / lines.length).toFixed(3), worst];
        const cost = [wall.toFixed(1), cpu.toFixed(1), megabytes ?? ""];
        rows.push([name, game, method, ...quality, ...cost, fault ?? "ok", target]);
        console.error(`${name} ${game} ${method}: ${total} in ${wall.toFixed(1)} s`);
      }
    }
  }
  printTable(rows);
}
