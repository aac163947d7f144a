// How Next.js is set up under `npm run dev`.
import { bundleInterface } from "../build/interface.js";

/**
 * @param {import("../build/constants.js").Constants} constants
 * @returns {import("next").NextConfig}
 */
export function developmentConfig(constants) {
  const { WORDHERD_DEV_API: api, WORDHERD_DEV_FILES: files } = process.env;
  if (!api || !files) throw new Error("Start the development server with `npm run dev`.");
  const basePath = constants.NEXT_PUBLIC_BASE_PATH;
  // A written script blocks the parser, so it runs at the same point as the inline one of a build.
  const loadBoard = `document.write('<script src="${basePath}/_dev/board.js"><\\/script>')`;
  return {
    env: {
      ...constants,
      ...bundleInterface(constants),
      WORDHERD_PLAY: loadBoard,
      WORDHERD_PLAY_WITH_MARKS: loadBoard,
      WORDHERD_PLAY_WITH_METHOD: loadBoard,
    },
    // As `wordherd serve` does, answer with and without a final slash.
    skipTrailingSlashRedirect: true,
    // Compression would hold back the API's live events.
    compress: false,
    // It would cover a key of the keyboard. Errors still show.
    devIndicators: false,
    instrumentationClientInject: ["./scripts/dev/reload-page.ts"],
    rewrites: async () => ({
      // Before public/, which has the answer of a site without an API.
      beforeFiles: [
        { source: "/api/:path*", destination: `${api}${basePath}/api/:path*` },
        { source: "/_dev/:file", destination: `${files}/:file` },
      ],
    }),
  };
}
