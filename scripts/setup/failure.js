/** A step that could not be done. Its message says what to do, and is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Ends a script that failed.
 * @param {unknown} error
 * @returns {never}
 */
export function fail(error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
