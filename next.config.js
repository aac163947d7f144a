import { availableParallelism } from "node:os";
import { identityOf, readOwnSite } from "./scripts/build/own-site.js";
import { bundlePlay } from "./scripts/build/play.js";

const basePath = (process.env.BASE_PATH ?? "").replace(/^\/*/, "/").replace(/\/+$/, "");
const constants = { NEXT_PUBLIC_BASE_PATH: basePath, WORDHERD_SITE: identityOf(await readOwnSite()) };

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // Folders with an index.html are the one layout that every static host can serve.
  trailingSlash: true,
  basePath,
  env: {
    ...constants,
    WORDHERD_PLAY: bundlePlay(constants, {}),
    WORDHERD_PLAY_WITH_MARKS: bundlePlay(constants, { withMarks: true }),
    WORDHERD_PLAY_WITH_METHOD: bundlePlay(constants, { withInputMethod: true }),
  },
  agentRules: false,
  // `npm run typecheck` checks the types; a host's build should not wait for it.
  typescript: { ignoreBuildErrors: true },
  enablePrerenderSourceMaps: false,
  experimental: {
    inlineCss: true,
    globalNotFound: true,
    agentUpgrade: false,
    // Next.js leaves one core idle, which on a small host is half of them. Each worker takes some 400 MB.
    cpus: Math.min(availableParallelism(), 4),
    // It renders every page again, for a client router that this site does not use.
    prefetchInlining: false,
    turbopackSourceMaps: false,
  },
};

export default config;
