// `wordherd serve` beside nginx on loopback: one process each, the same file, the same encoding.
import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { startNginx } from "@/scripts/ci/nginx";
import { interleaved, printTable } from "./figures";
import { peakMegabytes } from "./instance";
import { startSite } from "./site";

async function load(
  url: string,
  connections: number,
  seconds: number,
): Promise<{ rate: number; failed: number }> {
  const args = [
    "-t1",
    `-c${connections}`,
    `-d${seconds}s`,
    "--timeout",
    "10s",
    "-H",
    "Accept-Encoding: gzip",
    url,
  ];
  const { stdout } = await promisify(execFile)("wrk", args).catch(() =>
    Promise.reject(new Error("This needs wrk: apt-get install wrk")),
  );
  const failures =
    stdout
      .match(/^\s*(Socket errors|Non-2xx or 3xx responses):.*/gm)
      ?.flatMap((line) => line.split(":")[1]?.match(/\d+/g) ?? []) ?? [];
  return {
    rate: Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]),
    failed: failures.reduce((total, count) => total + Number(count), 0),
  };
}

export async function run(): Promise<void> {
  // A first start may build the site, which would count towards its memory.
  (await startSite()).stop();
  const site = await startSite();
  const nginx = await startNginx(path.resolve("out"));
  const [ours = NaN, theirs = NaN] = await interleaved(
    3,
    [`${site.url}/en`, `${nginx.url}en`].map((url) => async () => (await load(url, 64, 5)).rate),
  );
  const crowd = await load(`${site.url}/en`, 1000, 30);
  const peak = peakMegabytes(site.pid);
  site.stop();
  nginx.stop();
  printTable([
    ["/en", "", "target"],
    ["nginx, requests/s", theirs.toFixed(0)],
    ["wordherd serve, requests/s", ours.toFixed(0)],
    ["ratio", (ours / theirs).toFixed(2), "0.25"],
    ["failed, 1,000 connections for 30 s", crowd.failed, 0],
    ["peak memory, MB", peak.toFixed(0), 150],
  ]);
}
