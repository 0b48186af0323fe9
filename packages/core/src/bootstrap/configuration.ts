import type { Value } from '../syntax/yaml/value.ts';

export type UserPlatforms = undefined;

/** Reads `platforms` in `.salt-lint`. */
export const readUserPlatforms: (value: Value | undefined) => UserPlatforms = () => undefined;
