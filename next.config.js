import { availableParallelism } from "node:os";
import { readConstants } from "./scripts/build/constants.js";
import { bundleInterface } from "./scripts/build/interface.js";
import { bundlePlay } from "./scripts/build/play.js";
import { developmentConfig } from "./scripts/dev/next-config.js";

const constants = await readConstants();

/** @returns {import("next").NextConfig} */
function exportConfig() {
  return {
    output: "export",
    // Folders with an index.html are the one layout that every static host can serve.
    trailingSlash: true,
    env: {
      ...constants,
      ...bundleInterface(constants),
      WORDHERD_PLAY: bundlePlay(constants, {}),
      WORDHERD_PLAY_WITH_MARKS: bundlePlay(constants, { withMarks: true }),
      WORDHERD_PLAY_WITH_METHOD: bundlePlay(constants, { withInputMethod: true }),
    },
  };
}

/** @type {import("next").NextConfig} */
const config = {
  ...(process.env.NODE_ENV === "development" ? developmentConfig(constants) : exportConfig()),
  basePath: constants.NEXT_PUBLIC_BASE_PATH,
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
