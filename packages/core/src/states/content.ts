import { functionAbsence, moduleHistory } from '../knowledge/modules.ts';
import { knownReleases } from '../knowledge/releases.ts';
import { isComputed, type Declaration } from './declarations.ts';
import { isInSomeRelease } from './loader.ts';

/** Signs of what an SLS file is, which hold whatever its Jinja does. */

const FUNCTION_KEY = /^[ \t]+([a-z][a-z0-9_]*)\.[a-z]\w*(?::[ \t]*(?:#.*|\[.*|\{[{%].*)?)?\r?$/gm;
const COMMON_MODULE = '(?:pkg|pkgrepo|file|service|cmd|user|group|git|pip|cron|mount|sysctl|module|archive|test)';
const COMMON_FUNCTION =
  '(?:installed|latest|removed|purged|managed|directory|recurse|symlink|absent|running|dead|enabled|run|wait|present|nop)';
const SURE_STATE = new RegExp(
  `^[ \\t]+(?:- )?${COMMON_MODULE}(?::\\s+- |\\.)${COMMON_FUNCTION}\\b|: ${COMMON_MODULE}\\.${COMMON_FUNCTION}\\s*$`,
  'm',
);
/** Pillar has keys that look like functions: those of the mine, and host names. */
const HOLDS_FUNCTION_NAMES = /^[ \t]*mine_functions:/m;
const REACTION = /^[ \t]+(?:local|runner|wheel|caller|cmd)\.\w+\.\w+:?[ \t]*\r?$/m;
const ORCHESTRATION = /^[ \t]+salt\.(?:state|function|runner|wheel|wait_for_event|parallel_runners)\b/m;

/** Whether it holds one of the states that every tree has, however it is misplaced. */
export function hasCommonState(text: string): boolean {
  return SURE_STATE.test(text) && !HOLDS_FUNCTION_NAMES.test(text);
}

export function declaresStates(text: string): boolean {
  if (HOLDS_FUNCTION_NAMES.test(text) && !/^[ \t]+(?:file|pkg|service)\.(?:managed|installed|running)/m.test(text)) {
    return false;
  }
  if (SURE_STATE.test(text)) return true;
  return Array.from(text.matchAll(FUNCTION_KEY)).some(
    ({ 0: line, index }) =>
      !/\.(?:com|org|net|io|local|conf|cfg|ini|pem|crt|key|json|ya?ml|txt|sh|service)\b/.test(line) &&
      // Arguments are a list, where data under a dotted key is mostly a mapping.
      !/^\s*\n[ \t]{4,}[\w"']/.test(text.slice(index + line.length, index + line.length + 200)),
  );
}

/** Whether it has a top-level key with which an SLS file cannot merely pull in others. */
export function hasOwnKeys(text: string): boolean {
  return /^(?!include:|exclude:|extend:)[\w/'"][^\n]*:/m.test(text);
}

export function declaresReactions(text: string): boolean {
  return REACTION.test(text);
}

export function orchestrates(text: string): boolean {
  return ORCHESTRATION.test(text);
}

/** Data has dotted keys and lists of words too, but they seldom spell a state function or lead to its arguments. */
export function isPlainlyState(state: Declaration): boolean {
  const { module, function: called, body } = state;
  if (called === undefined || !/^\w+$/.test(module)) return false;
  const isModule = moduleHistory('states', module) !== undefined;
  const absence = functionAbsence('states', module, called, knownReleases().at(-1)?.version ?? '');
  if (isModule && (!absence || isInSomeRelease(absence))) return true;
  if (!/^[a-z_]{3,}$/.test(called) && !(isModule && isComputed(called))) return false;
  if (state.functionSpan !== state.moduleSpan) return isModule && state.arguments.length > 0;
  if (!body) return isModule || new RegExp(`^${COMMON_FUNCTION}$`).test(called);
  return body.kind === 'list' && state.arguments.length >= body.items.length;
}
