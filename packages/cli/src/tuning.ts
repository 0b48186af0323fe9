import type { Request } from '@salt-lint/core';

/**
 * A tree warms up hundreds of functions and ends soon after. Without inlining they run as fast, and V8's compiler takes
 * half the processor time, which counts on a CI machine with two cores. Single files end before any is compiled.
 */
export async function tuneForTrees({ fileSystem, paths }: Request): Promise<void> {
  if (!paths.some((path) => fileSystem.kind(path) === 'directory')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-turbo-inlining');
}
