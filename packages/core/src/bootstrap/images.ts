import { memoize, remember } from '../collections.ts';
import type { Platform } from '../knowledge/platforms.ts';

const MAX_NAME = 300;
/** Words that publishers put between a system's name and its version. */
const FILLER = '(?: ?(?:linux|server|os|lts|minimal|pro|cloud|base|gnu|standard|ec|v|genericcloud))*';

/** The platform that an image's name spells out, such as `debian-12-x64` or `al2023-ami-minimal-arm64`. */
export function platformOfImage(image: string, platforms: readonly Platform[]): Platform | undefined {
  const words = ` ${spaced(image.slice(0, MAX_NAME))} `;
  const candidates = indexOf(platforms).flatMap(([start, own]) => (words.includes(start) ? own : []));
  const named = candidates.filter((platform) => patternFor(platform).test(words));
  const chosen = named.some(({ isUsers }) => isUsers) ? named.filter(({ isUsers }) => isUsers) : named;
  if (new Set(chosen.map(({ name }) => name)).size !== 1) return undefined;
  const wanted = / (?:arm|aarch) 64 /.test(words) ? 'aarch64' : 'x86_64';
  return chosen.find(({ architecture }) => architecture === wanted) ?? chosen[0];
}

/** The platforms by how their names start. Most images name none, and need no pattern compiled. */
const indexOf = memoize((platforms: readonly Platform[]): [string, Platform[]][] => {
  const index = new Map<string, Platform[]>();
  for (const platform of platforms) {
    for (const name of platform.imageNames) {
      remember(index, ` ${/^[a-z]{0,3}/.exec(name)?.[0] ?? ''}`, () => []).push(platform);
    }
  }
  return [...index];
});

/** Lower-case words and numbers, with one space between any two. */
function spaced(text: string): string {
  return (text.toLowerCase().match(/[a-z]+|\d+/g) ?? []).join(' ');
}

const patternFor = memoize(({ imageNames, version, codename }: Platform): RegExp => {
  const name = `(?:${imageNames.map((each) => spaced(each).replaceAll(' ', ' ?')).join('|')})`;
  if (!/^\d/.test(version)) return new RegExp(` ${name} `);
  // `22.04` is also written `2204`, and `15.5` as `15-sp5`.
  const number = spaced(version).replaceAll(' ', '(?: sp)? ?');
  // A number such as 1 after a name is more often a serial than a version.
  const numbered = version === '1' ? ' ami' : ` ${number}`;
  return new RegExp(` ${name}${FILLER}(?:${numbered}${codename === undefined ? '' : `| ${codename}`}) `);
});
