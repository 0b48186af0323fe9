import { countAtOrBelow } from '../../source/range.ts';
import type { Token } from './tokens.ts';
import type { Surroundings } from './types.ts';

/** A test that may tell releases, interpreters or installed modules apart. */
const GUARD =
  /\bPY_?[23]\b|is_py|version_?info|__version__|\bsalt_?version|salt\.version|python_?version|\bhasattr\b|\bin __\w+__|TYPE_CHECKING|__main__/gi;
const PLATFORM_TEST =
  /\b__grains__|grains\.(?:get|item)\b|\bis_(?:windows|darwin|linux|sunos|smartos|aix|\w+bsd|junos|photonos|fedora|proxy)|\bsys\.platform\b|\bos\.name\b|\bplatform\.system\b/g;

/** The places in a file that ask what it runs on. */
export class Conditions {
  private readonly guards: readonly number[];
  private readonly platformTests: readonly number[];

  constructor(text: string) {
    this.guards = Array.from(text.matchAll(GUARD), ({ index }) => index);
    this.platformTests = Array.from(text.matchAll(PLATFORM_TEST), ({ index }) => index);
  }

  /** The surroundings of code that runs depending on `test`. They are `outer` itself if the test asks nothing new. */
  under(test: readonly Token[], outer: Surroundings): Surroundings {
    const isGuarded = outer.isGuarded || holdsAny(test, this.guards);
    const isForSomeHosts = outer.isForSomeHosts || holdsAny(test, this.platformTests);
    return isGuarded === outer.isGuarded && isForSomeHosts === outer.isForSomeHosts
      ? outer
      : { ...outer, isGuarded, isForSomeHosts };
  }
}

function holdsAny(tokens: readonly Token[], offsets: readonly number[]): boolean {
  if (offsets.length === 0) return false;
  const next = offsets[countAtOrBelow(offsets, (tokens[0]?.start ?? 0) - 1)];
  return next !== undefined && next < (tokens.at(-1)?.end ?? 0);
}
