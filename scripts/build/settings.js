// The environment variables that shape a build of the site.

const NAMES = ["SITE_URL", "BASE_PATH", "LOCALES"];

/**
 * Each setting from the environment, where an empty value counts, or else from the record of a build.
 * @param {Record<string, string | undefined>} env
 * @param {{ settings?: Record<string, string> }} [record]
 * @returns {Record<string, string>}
 */
export function buildSettings(env, record = {}) {
  return Object.fromEntries(NAMES.map((name) => [name, env[name] ?? record.settings?.[name] ?? ""]));
}
