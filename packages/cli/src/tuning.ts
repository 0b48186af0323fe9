/**
 * A tree warms up hundreds of functions and ends soon after. If V8 optimises only the hottest, and inlines nothing, they
 * run as fast and take a third less processor time, which counts on a CI machine with two cores. Saved code fits only
 * the flags that it was made with, Node's own included, so this comes after all threads have started.
 */
export async function tuneForTrees(threads: number): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-turbo-inlining');
  if (threads > 1) setFlagsFromString('--no-parallel-scavenge');
  // Later versions of V8 lack this flag, and would say so.
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=1000000');
}
