/** An error in the user's input. Its message names the cause, and is shown without a stack trace. */
export class InputError extends Error {}
