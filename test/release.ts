// What release 1.0 stored for one player and a friend. Never edit these files: add another release's.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export const RELEASE = "test/fixtures/release-1.0";

export const releasedJson = (name: string) => JSON.parse(readFileSync(`${RELEASE}/${name}.json`, "utf8"));

export const releasedDatabase = (name: string) => gunzipSync(readFileSync(`${RELEASE}/${name}.db.gz`));

/** `playedAt` is the browsers' time and `savedAt` the server's. Links are relative to the site. */
export const KEYS = releasedJson("keys");
