/** Printed in place of a value that cannot be known. A private-use character, so YAML reads it as a letter. */
export const UNKNOWN_TEXT = '\uE000';
