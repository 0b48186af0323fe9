import { remember } from '../collections.ts';
import { functionAbsence, isModuleOfSomeRelease } from '../knowledge/modules.ts';
import { knownReleases } from '../knowledge/releases.ts';
import { perSource, type SourceFile } from '../source/source-file.ts';
import { jinjaTextOf } from '../syntax/jinja/index.ts';
import { isComputed, type Declaration } from './declarations.ts';
import { isInSomeRelease } from './loader.ts';
import { ASKS_FOR_RELEASE } from './release-conditions.ts';

/** Signs of what an SLS file is, which hold whatever its Jinja does. */

const FUNCTION_KEY = /^[ \t]+([a-z][a-z0-9_]*)\.[a-z]\w*(?::[ \t]*(?:#.*|\[.*|\{[{%].*)?)?\r?$/gm;
const COMMON_MODULE = '(?:pkg|pkgrepo|file|service|cmd|user|group|git|pip|cron|mount|sysctl|module|archive|test)';
const COMMON_FUNCTION =
  '(?:installed|latest|removed|purged|managed|directory|recurse|symlink|absent|running|dead|enabled|run|wait|present|nop)';
const SURE_STATE = new RegExp(
  `^[ \\t]+(?:- )?${COMMON_MODULE}(?::\\s+- |\\.)${COMMON_FUNCTION}\\b|: ${COMMON_MODULE}\\.${COMMON_FUNCTION}\\s*$`,
  'm',
);
const REACTION = /^[ \t]+(?:local|runner|wheel|caller|cmd)\.\w+\.\w+:?[ \t]*\r?$/m;
const ORCHESTRATION = /^[ \t]+salt\.(?:state|function|runner|wheel|wait_for_event|parallel_runners)\b/m;

/** Pillar has keys that look like functions: those of the mine, and host names. */
function holdsFunctionNames(text: string): boolean {
  return text.includes('mine_functions:') && /^[ \t]*mine_functions:/m.test(text);
}

/** Whether it holds one of the states that every tree has, however it is misplaced. */
export const hasCommonState = perSource(({ text }) => SURE_STATE.test(text) && !holdsFunctionNames(text));

export const declaresStates = perSource(({ text }): boolean => {
  if (holdsFunctionNames(text) && !/^[ \t]+(?:file|pkg|service)\.(?:managed|installed|running)/m.test(text)) {
    return false;
  }
  if (SURE_STATE.test(text)) return true;
  return Array.from(text.matchAll(FUNCTION_KEY)).some(
    ({ 0: line, index }) =>
      !/\.(?:com|org|net|io|local|conf|cfg|ini|pem|crt|key|json|ya?ml|txt|sh|service)\b/.test(line) &&
      // Arguments are a list, where data under a dotted key is mostly a mapping.
      !/^\s*\n[ \t]{4,}[\w"']/.test(text.slice(index + line.length, index + line.length + 200)),
  );
});

/** Whether it has a top-level key with which an SLS file cannot merely pull in others. */
export const hasOwnKeys = perSource(({ text }) => /^(?!include:|exclude:|extend:)[\w/'"][^\n]*:/m.test(text));

export const declaresReactions = perSource(({ text }) => REACTION.test(text));

export const orchestrates = perSource(({ text }) => ORCHESTRATION.test(text));

/** The paths of SLS files that it names, as an import or a source does. */
export const namedSlsFiles = perSource(({ text }): readonly string[] =>
  Array.from(
    text.includes('.sls') ? text.matchAll(/\.sls\b(?<=(?:['"]|salt:\/\/)[./]{0,50}([\w-][\w./-]{0,200}))/g) : [],
    ([, name = '']) => name,
  ),
);

const mentioned = perSource(() => new Map<string | RegExp, boolean>());

/** Whether a word, or a match of a global pattern, occurs outside the lines that are comments. */
export function mentions(source: SourceFile, word: string | RegExp): boolean {
  return remember(mentioned(source), word, () => {
    const { text } = source;
    const find = (from: number): number => {
      if (typeof word === 'string') return text.indexOf(word, from);
      word.lastIndex = from;
      return word.exec(text)?.index ?? -1;
    };
    for (let at = find(0); at !== -1; at = find(at + 1)) {
      const line = source.lineRange(source.position(at).line);
      if (!/^[ \t]*#/.test(text.slice(line.start, at + 1))) return true;
    }
    return false;
  });
}

/** Whether it may ask which release renders it. */
export const mentionsRelease = perSource((source) => ASKS_FOR_RELEASE.test(jinjaTextOf(source)));

/** Data has dotted keys and lists of words too, but they seldom spell a state function or lead to its arguments. */
export function isPlainlyState(state: Declaration): boolean {
  const { module, function: called, body } = state;
  if (called === undefined || !/^\w+$/.test(module)) return false;
  const isModule = isModuleOfSomeRelease('states', module);
  const absence = functionAbsence('states', module, called, knownReleases().at(-1)?.version ?? '');
  if (isModule && (!absence || isInSomeRelease(absence))) return true;
  if (!/^[a-z_]{3,}$/.test(called) && !(isModule && isComputed(called))) return false;
  if (state.functionSpan !== state.moduleSpan) return isModule && state.arguments.length > 0;
  if (!body) return isModule || new RegExp(`^${COMMON_FUNCTION}$`).test(called);
  return body.kind === 'list' && state.arguments.length >= body.items.length;
}
