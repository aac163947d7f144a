// The baseline: a page that only echoes keys, built like the site.
import path from "node:path";

/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  trailingSlash: true,
  agentRules: false,
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: path.resolve(import.meta.dirname, "../..") },
  experimental: { inlineCss: true, agentUpgrade: false },
};

export default config;
