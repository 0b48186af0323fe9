import { memoize, rememberSome } from '../collections.ts';
import type { Absence } from '../knowledge/module-records.ts';
import { argumentAbsence, type SaltModule, type Signature } from '../knowledge/modules.ts';
import {
  globalArguments,
  mistakenArgument,
  retiredArgument,
  wasEverRetired,
  type RetiredArgument,
} from '../knowledge/states.ts';
import { inRange, type Version } from '../knowledge/version.ts';
import { nearestName } from '../wording/suggest.ts';
import { qualifiedName, type SaltCall, type Keyword } from './calls.ts';
import { isComputed } from './declarations.ts';
import { isRequisite } from './requisites.ts';

/** An argument that the function does not read. */
export interface StrayArgument extends Keyword {
  /** Before 2019.2, a state with an argument that it does not take only draws a warning. */
  readonly fate: 'rejected' | 'warned' | 'ignored';
  /** The releases that do have it. */
  readonly absence: Absence;
  readonly retired?: RetiredArgument;
  readonly suggestion?: string;
}

/** These take any argument, to pass on or as a note. */
const TAKES_ANYTHING = /^states\.(?:module|test|stateconf)\./;

const suggestionsFor = memoize<Signature, Map<string, string | undefined>>(() => new Map());

export function strayArguments(call: SaltCall, module: SaltModule, version: Version): StrayArgument[] {
  const { kind, function: called = '', state, through } = call;
  const name = qualifiedName(call);
  if (TAKES_ANYTHING.test(name) || kind === 'thorium') return [];
  const signature = through === 'client' ? undefined : module.signature(called);
  const watcher = state && module.signature('mod_watch');
  const globals = state ? globalArguments(version) : new Set<string>();
  const refusal = state && inRange(version, '<2019.2.0') ? 'warned' : 'rejected';
  const isStrict = signature?.others === 'rejected' && through === undefined;

  const mayStray = ({ name: argument }: Keyword): boolean =>
    !globals.has(argument) && (wasEverRetired(argument) || signature?.arguments.has(argument) === false);

  return call.keywords.filter(mayStray).flatMap((keyword): StrayArgument[] => {
    const argument = keyword.name;
    if (isComputed(argument) || argument.startsWith('__')) return [];
    const absence = (): Absence => argumentAbsence(kind, call.module, called, argument, version) ?? {};
    const retired = retiredArgument(name, argument, version);
    // A function may keep an argument in its signature after it has stopped reading it.
    if (retired && !(retired.functions.includes('*') && signature?.arguments.has(argument))) {
      return [
        { ...keyword, retired, absence: absence(), fate: retired.fails ? 'rejected' : isStrict ? refusal : 'ignored' },
      ];
    }
    if (!signature || signature.arguments.has(argument) || through !== undefined) return [];
    if (state && !isStrict && watcher?.arguments.has(argument)) return [];
    const suggestion = rememberSome(suggestionsFor(signature), `${state ? 'state' : 'call'} ${argument}`, () => {
      // `user` is a word of its own, and no slip for `use`.
      const known = [...signature.arguments, ...globals].filter((each) => each !== 'use' || argument !== 'user');
      const meant = state && mistakenArgument(call.module, argument);
      return known.find((each) => each === meant) ?? nearestName(argument, known);
    });
    const stray = (fate: StrayArgument['fate']): StrayArgument[] => [
      { ...keyword, fate, absence: absence(), suggestion },
    ];
    if (isStrict) return stray(refusal);
    if (!state) return [];
    // What `cmd.wait` and its kin do not read goes on to `mod_watch`.
    const isPassedOn = signature.others === 'unknown' || /^(?:wait|watch)/.test(called);
    if (!isPassedOn || isRequisite(argument)) return stray('ignored');
    // `ipaddr` is right on Linux, however close it is to the `ip_addrs` of Windows.
    if (signature.isMixed && !globals.has(suggestion ?? '')) return [];
    return suggestion !== undefined && isSlip(call, module, argument, suggestion) ? stray('ignored') : [];
  });
}

/** Where keywords go on to other code, a near miss is no slip if that code may want it. */
function isSlip(
  { keywords, module: moduleName }: SaltCall,
  module: SaltModule,
  argument: string,
  suggestion: string,
): boolean {
  const given = keywords.map(({ name }) => name);

  if (mistakenArgument(moduleName, argument) === suggestion) {
    return !given.includes('template') || !given.includes(suggestion);
  }
  // Short words lie close to each other: `user` is not `use`, nor `match` `watch`.
  if (suggestion.length < 4 || !argument.startsWith(suggestion.charAt(0))) return false;
  if (isRequisite(suggestion)) return true;
  if (given.includes(suggestion)) return false;
  if ([...module.functions].some((name) => module.signature(name)?.arguments.has(argument))) return false;
  // A template gets the extra keywords as variables.
  return !given.includes('template') || argument !== `${suggestion}s`;
}
