// Carries out a Dockerfile's steps without Docker: a folder stands for each stage's file system, and this
// machine's programs for the base image. Whatever it cannot do faithfully, it refuses.
import assert from "node:assert/strict";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import dockerignore from "@balena/dockerignore";
import { DockerfileParser, From, ModifiableInstruction, type Instruction } from "dockerfile-ast";
import { execute, plainEnv, type Command } from "./shell";

export type Image = {
  /** The folder that stands for `/`. */
  root: string;
  /** The folder that stands for WORKDIR. */
  cwd: string;
  env: Record<string, string>;
  user?: string;
  port?: string;
  volume?: string;
  command?: Command;
  healthCheck?: Command;
};

type Stage = Image & { name: string | null; args: Record<string, string> };
type Build = { context: string; buildArgs: Record<string, string>; stages: Stage[] };

function wordsOf(step: Instruction): string[] {
  return step.getArguments().map((argument) => argument.getValue());
}

function flagsOf(step: Instruction): Map<string, string | null> {
  const flags = step instanceof ModifiableInstruction ? step.getFlags() : [];
  return new Map(flags.map((flag) => [flag.getName(), flag.getValue()]));
}

function execForm(text: string): Command {
  assert.match(text, /^\[/, "Write the command as a JSON list: a shell in between would swallow SIGTERM.");
  return JSON.parse(text) as Command;
}

function locate(stage: Stage, target: string): string {
  return path.join(path.isAbsolute(target) ? stage.root : stage.cwd, target);
}

/** Whether .dockerignore lets a file of the context through. */
function contextFilter(context: string): (file: string) => boolean {
  const rules = dockerignore({ ignorecase: false }).add(
    readFileSync(path.join(context, ".dockerignore"), "utf8"),
  );
  return (file) => path.relative(context, file) === "" || !rules.ignores(path.relative(context, file));
}

function copy(step: Instruction, stage: Stage, { context, stages }: Build): void {
  const from = flagsOf(step).get("from");
  const origin = from ? stages.find(({ name }) => name === from)?.root : context;
  assert.ok(origin, `There is no stage "${from}".`);
  const filter = from ? () => true : contextFilter(context);
  const sources = wordsOf(step).map((word) => path.join(origin, word));
  const target = wordsOf(step).at(-1) ?? "";
  for (const source of sources.slice(0, -1)) {
    assert.ok(existsSync(source) && filter(source), `COPY finds no ${path.relative(origin, source)}.`);
    const intoFolder = statSync(source).isFile() && /(^\.|\/)$/.test(target);
    const destination = path.join(locate(stage, target), intoFolder ? path.basename(source) : "");
    cpSync(source, destination, { recursive: true, verbatimSymlinks: true, filter });
    // This machine has no user of the image, so the folder is opened to whoever stands in for it.
    if (flagsOf(step).has("chown")) chmodSync(destination, 0o777);
  }
}

function apply(step: Instruction, stage: Stage, build: Build): void {
  const text = wordsOf(step).join(" ");
  const pairs = wordsOf(step).map((word) => word.split(/=(.*)/));
  switch (step.getKeyword()) {
    case "WORKDIR":
      stage.cwd = locate(stage, text);
      mkdirSync(stage.cwd, { recursive: true });
      return;
    case "COPY":
      return copy(step, stage, build);
    case "ARG":
      for (const [name = "", fallback] of pairs) {
        const value = build.buildArgs[name] ?? fallback;
        if (value !== undefined) stage.args[name] = value;
      }
      return;
    case "ENV":
      for (const [name = "", value] of pairs) {
        assert.ok(value !== undefined && !/["'$]/.test(value), "The replay only knows ENV NAME=plain-value.");
        stage.env[name] = value;
      }
      return;
    case "RUN":
      assert.doesNotMatch(text, /(^|[\s=>])\//, "An absolute path in RUN would reach outside the replay.");
      return execute(["sh", "-c", text], { cwd: stage.cwd, env: plainEnv({ ...stage.args, ...stage.env }) });
    case "USER":
      stage.user = text;
      return;
    case "VOLUME":
      stage.volume = text;
      return;
    case "EXPOSE":
      stage.port = text;
      return;
    case "HEALTHCHECK":
      stage.healthCheck = execForm(text.replace(/^CMD /, ""));
      return;
    case "CMD":
      stage.command = execForm(text);
      return;
    default:
      assert.fail(`The replay does not know ${step.getKeyword()}.`);
  }
}

/** Builds the Dockerfile in `context` below the empty `folder`, and returns its last stage. */
export function buildImage(context: string, folder: string, buildArgs: Record<string, string>): Image {
  const build: Build = { context, buildArgs, stages: [] };
  const dockerfile = DockerfileParser.parse(readFileSync(path.join(context, "Dockerfile"), "utf8"));
  for (const step of dockerfile.getInstructions()) {
    console.log(`== ${step.getTextContent()}`);
    if (step.getKeyword() !== "HEALTHCHECK")
      for (const flag of flagsOf(step).keys())
        assert.match(flag, /^(from|chown)$/, `The replay does not know --${flag}.`);
    if (step instanceof From) {
      assert.equal(step.getImageName(), "node", "This machine can only stand in for a Node.js image.");
      const root = path.join(folder, `stage-${build.stages.length}`);
      mkdirSync(root);
      build.stages.push({ name: step.getBuildStage(), root, cwd: root, env: {}, args: {} });
    } else {
      apply(step, build.stages.at(-1) ?? assert.fail("The Dockerfile must start with FROM."), build);
    }
  }
  return build.stages.at(-1) ?? assert.fail("The Dockerfile is empty.");
}
