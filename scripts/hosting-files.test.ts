// What package.json, the README, the Dockerfile and Compose promise a host agrees with what the site needs.
import { readFileSync } from "node:fs";
import semver from "semver";
import { parse } from "yaml";
import { buildSettings } from "./build/settings.js";

const read = (file) => readFileSync(file, "utf8");
const { engines } = JSON.parse(read("package.json"));
const oldest = engines.node.split("||").map((range) => semver.minVersion(range).version);

test("every package works on the oldest Node of each line in `engines`", () => {
  const unmet = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([, { optional, engines }]) => !optional && engines?.node)
    .filter(([, { engines }]) => !oldest.every((version) => semver.satisfies(version, engines.node)));
  expect(unmet.map(([folder]) => folder)).toEqual([]);
});

test.each(["README.md", "docs/hosting.md"])("%s names those versions, and keeps Docker's data", (file) => {
  const line = read(file).match(/.*Node \d.*/)[0];
  for (const version of oldest) expect(line).toContain(version.replace(/(\.0)+$/, ""));
  for (const command of read(file).match(/docker run .*/g)) expect(command).toContain("-v wordherd:/data");
});

test("the image has one Node, which `engines` allows", () => {
  const [major, ...others] = new Set(read("Dockerfile").match(/(?<=^FROM node:)\d+/gm));
  expect([semver.satisfies(`${major}.0.0`, engines.node), others]).toEqual([true, []]);
});

test("Compose passes on every build setting, and the server's", () => {
  const { build, environment } = parse(read("compose.yaml")).services.game;
  for (const name of Object.keys(buildSettings({}))) {
    expect(build.args[name]).toBe(`\${${name}:-}`);
    expect(read("Dockerfile")).toContain(`ARG ${name}\n`);
  }
  for (const name of ["WORDHERD_PROXIES", "WORDHERD_RATE_SCALE", "WORDHERD_CLOSED"])
    expect(environment[name]).toContain(`\${${name}:-`);
});
