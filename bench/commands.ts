// Each `wordherd` command on a small input, from its start to its end, beside a Node that does nothing.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { readGoals, readLanguage } from "@/catalog/folder";
import { startInstance } from "@/test/instance";
import { interleaved, printTable, timed } from "./figures";

const RUNS = 3;
const WORDHERD = path.resolve("cli/wordherd.js");

/** `language build` is left out, since it needs dictionaries and takes minutes. */
const COMMANDS: [line: string, input?: string][] = [
  ["--help"],
  ["score", "crane\tstare\n"],
  ["schedule"],
  ["play --word crane", "crane\n"],
  ["solve --game colors --goals words.txt --guesses words.txt"],
  ["data"],
  ["reports"],
  ["backup backup.db --force"],
  ["restore backup.db --force"],
  ["language check en"],
  ["language strings en strings.xlsx --force"],
  ["language add en-GB --words words.txt --force"],
];

export async function run(): Promise<void> {
  const root = mkdtempSync(path.join(tmpdir(), "wordherd-bench-"));
  // Enough of a checkout for the commands that write to one.
  for (const name of ["locales/en", "public/licenses", "next.config.js"])
    cpSync(name, path.join(root, name), { recursive: true });
  const words = readGoals(readLanguage("en")).daily.slice(0, 200);
  writeFileSync(path.join(root, "words.txt"), words.map(({ spelling }) => spelling).join("\n"));
  const env = { WORDHERD_DATA: path.join(root, "data"), DATABASE_URL: "" };

  function timeNode(args: string[], input?: string): Promise<number> {
    return timed(async () => {
      const options = { cwd: root, input, env: { ...process.env, ...env, WORDHERD_ROOT: root } };
      const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
      if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stdout}${stderr}`);
    });
  }

  async function timeServe(): Promise<number> {
    const start = performance.now();
    const server = await startInstance(env);
    const time = performance.now() - start;
    // This makes the database that the other commands need.
    await server.visitor().enrol();
    await server.stop();
    return time;
  }

  const times = await interleaved(RUNS, [
    () => timeNode(["--eval", ""]),
    timeServe,
    ...COMMANDS.map(
      ([line, input]) =>
        () =>
          timeNode([WORDHERD, ...line.split(" ")], input),
    ),
  ]);
  const names = ["node alone", "serve, until it listens", ...COMMANDS.map(([line]) => line)];
  printTable([["command", "ms"], ...names.map((name, index) => [name, times[index]?.toFixed(0) ?? ""])]);
  rmSync(root, { recursive: true });
}
