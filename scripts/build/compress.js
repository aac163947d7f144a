// Writes .br and .gz copies beside the site's text files, so that no server compresses while a player waits.
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { listFiles } from "./files.js";

const TEXT = /\.(css|html|js|json|svg|tsv|txt|webmanifest|xml)$/;
/** Below this, the saving is lost in the headers. */
const SMALLEST = 256;
const WORD_PART = /words-\d+\.[1-9]/;
const LARGEST_PART_AT_BEST = 8 * 1024;
const LARGEST_AT_BEST_QUALITY = 64 * 1024;
const LARGEST_AT_NEARLY_BEST = 256 * 1024;

/**
 * Brotli's best quality is some twenty times slower than 7 and saves about a tenth more. Scripts, short word lists
 * and each language's first page get it, and the other games the next best. For the thousand other pages and the parts
 * of long lists, that would slow every build.
 * @param {string} file
 * @param {Buffer} content
 * @returns {number}
 */
function brotliQuality(file, content) {
  if (file.endsWith(".html")) {
    if (!content.includes('<template id="playable">')) return 7;
    return existsSync(path.join(path.dirname(file), "settings.json")) ? constants.BROTLI_MAX_QUALITY : 10;
  }
  if (/static.pages/.test(file) || (WORD_PART.test(file) && content.length > LARGEST_PART_AT_BEST)) return 7;
  if (file.endsWith(".js") || content.length <= LARGEST_AT_BEST_QUALITY) return constants.BROTLI_MAX_QUALITY;
  return content.length <= LARGEST_AT_NEARLY_BEST ? 10 : 7;
}

/**
 * @param {string} file
 * @returns {Promise<void>}
 */
async function compressFile(file) {
  const content = await readFile(file);
  if (content.length < SMALLEST) return;
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: brotliQuality(file, content),
    [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
  };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(content));
}

/**
 * @param {string} site
 * @returns {Promise<void>}
 */
export async function compress(site) {
  const queue = listFiles(site)
    .filter((file) => TEXT.test(file))
    .values();
  const work = async () => {
    for (const file of queue) await compressFile(file);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}
