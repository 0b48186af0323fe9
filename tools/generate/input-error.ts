/** A fault in what the generator was given. It is reported by its message alone. */
export class InputError extends Error {}
