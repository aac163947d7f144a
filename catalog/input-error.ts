/** A fault in what a person gave us. Its message names the cause, and is shown without a stack trace. */
export class InputError extends Error {}
