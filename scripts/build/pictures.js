// The icons and the link preview of a site with a name, logo or colors of its own. They hold no text, since the
// machine that builds may have no font.
import { inCheckout } from "../setup/checkout.js";
import { SetupError } from "../setup/failure.js";

/** The logo's share of a maskable icon's width, small enough that no launcher crops it. */
const LOGO_SHARE = 0.6;
const SMALL_SIZE = 96;

/**
 * @param {number} width
 * @param {number} height
 * @param {string} content
 * @returns {Buffer}
 */
function svgOf(width, height, content) {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">${content}</svg>`,
  );
}

/**
 * @param {string | undefined} logo
 * @param {import("../../lib/site/palette").Palette} palette
 * @returns {Promise<Map<string, Buffer>>} The content of each file, by its name.
 */
export async function drawPictures(logo, { page, bull, cow, key }) {
  const { default: sharp } = await import("sharp");
  const source = logo ?? inCheckout("public", "icon.svg");
  const logoOf = (/** @type {number} */ size) =>
    sharp(source, { autoOrient: true })
      .resize(size, size, { fit: "contain", background: "transparent" })
      .png({ palette: true })
      .toBuffer()
      .catch((/** @type {Error} */ { message }) => {
        throw new SetupError(
          `site.json: logo: the file must be an SVG, PNG, JPEG or WebP picture (${message})`,
        );
      });
  const background = `<rect width="100%" height="100%" fill="${page}"/>`;

  const tile = (/** @type {number} */ x, /** @type {string} */ fill) =>
    `<rect x="${x}" y="249" width="132" height="132" rx="28" fill="${fill}"/>`;
  const ring = `<circle cx="744" cy="315" r="60" fill="none" stroke="${cow}" stroke-width="12"/>`;
  const preview = sharp(
    svgOf(1200, 630, background + tile(530, bull) + ring + tile(826, key) + tile(974, bull)),
  );
  const pictures = new Map();
  pictures.set(
    "preview.png",
    await preview
      .composite([{ input: await logoOf(380), left: 90, top: 125 }])
      .png()
      .toBuffer(),
  );
  if (!logo) return pictures;

  // An SVG logo is rasterized too, so that the icon can hold no script.
  const pixels = (await logoOf(SMALL_SIZE)).toString("base64");
  pictures.set(
    "icon.svg",
    svgOf(
      SMALL_SIZE,
      SMALL_SIZE,
      `<image width="100%" height="100%" href="data:image/png;base64,${pixels}"/>`,
    ),
  );
  for (const size of [180, 192, 512]) {
    const icon = sharp(svgOf(size, size, background)).composite([
      { input: await logoOf(Math.round(LOGO_SHARE * size)) },
    ]);
    pictures.set(`icon-${size}.png`, await icon.png().toBuffer());
  }
  return pictures;
}
