/** The run cannot do what was asked. The message names the cause, and is all that the user needs to see. */
export class SetupError extends Error {}
