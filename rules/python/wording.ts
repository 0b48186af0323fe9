import {
  nounOfKind,
  quote,
  replacementAdvice,
  replacementOf,
  type Absence,
  type MissingName,
  type Problem,
  type Unsupplied,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

type Wording = Omit<Problem, 'span'>;

/** `, which left in 3008.0`, or nothing for what no release has. */
export function whenAbsent({ removedIn, addedIn }: Absence): string {
  if (removedIn === undefined) return addedIn === undefined ? '' : `, which comes in ${addedIn}`;
  return `, which left in ${removedIn}${addedIn === undefined ? '' : ` and is back in ${addedIn}`}`;
}

/** The message stops short of the consequence. */
export function wordMissingName(missing: MissingName, salt: string): Wording {
  const { name, successor, source: link } = missing;
  const help = successor === undefined ? 'replace it, or keep a copy of what you need in _utils' : `use ${successor}`;
  switch (missing.from) {
    case 'salt':
      return {
        message: `${salt} has no ${quote(name)}${whenAbsent(missing)}`,
        help: missing.addedIn === undefined ? help : `use ${missing.addedIn} or later, or do without it`,
        topic:
          /^salt\.utils\.\w+$/.test(name) && missing.removedIn === '3000'
            ? 'the functions of salt.utils moved'
            : `${name} is missing`,
        link,
      };
    case 'python':
      return {
        message: `${salt} runs on Python ${missing.python}, which has no ${quote(name)}`,
        help: missing.python === 2 ? 'import it through salt.ext.six.moves, or run Salt on Python 3' : help,
        topic: `custom code needs Python ${missing.python === 2 ? 3 : 2}`,
        link,
      };
    case 'packages':
      return {
        severity: 'warning',
        message: `The packages of ${salt} carry ${missing.carried}, which has no ${quote(name)}`,
        help,
        topic: `the packages carry ${missing.carried}`,
        link,
      };
  }
}

/** The message stops short of the consequence. */
export function wordUnsupplied(unsupplied: Unsupplied, salt: string): Wording {
  const { kind, module, missingFunction, suggestion, removedIn, addedIn, mayBeBack } = unsupplied;
  const name = missingFunction === undefined ? module : `${module}.${missingFunction}`;
  const message = `${salt} has no ${missingFunction === undefined ? nounOfKind(kind) : 'function'} ${quote(name)}${whenAbsent(unsupplied)}`;
  if (suggestion !== undefined) return { severity: 'warning', message, help: didYouMean(suggestion) };
  if (addedIn !== undefined) return { message, help: `use ${addedIn} or later`, topic: `${name} comes in ${addedIn}` };
  const replacement = replacementOf(kind, module);
  const isReplaced = missingFunction === undefined || replacement !== undefined;
  return {
    severity: mayBeBack ? 'warning' : undefined,
    message,
    help: isReplaced
      ? replacementAdvice(kind, module)
      : `see the release notes of ${removedIn ?? 'Salt'} for what replaces it`,
    topic: isReplaced ? `${module} left Salt` : `${name} was removed`,
    extension: replacement?.evidence === 'lacked' ? undefined : replacement?.extension,
  };
}
