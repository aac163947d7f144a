import { bundlePlay } from "./scripts/build/play.js";

const basePath = (process.env.BASE_PATH ?? "").replace(/^\/*/, "/").replace(/\/+$/, "");

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // Folders with an index.html are the one layout that every static host can serve.
  trailingSlash: true,
  basePath,
  env: {
    NEXT_PUBLIC_BASE_PATH: basePath,
    WORDHERD_PLAY: bundlePlay(basePath, { withMarks: false }),
    WORDHERD_PLAY_WITH_MARKS: bundlePlay(basePath, { withMarks: true }),
  },
  agentRules: false,
  // `npm run typecheck` checks the types; a host's build should not wait for it.
  typescript: { ignoreBuildErrors: true },
  experimental: { inlineCss: true, globalNotFound: true, agentUpgrade: false },
};

export default config;
