/** Signs of what an SLS file is, which hold whatever its Jinja does. */

const FUNCTION_KEY = /^[ \t]+([a-z][a-z0-9_]*)\.[a-z]\w*(?::[ \t]*(?:#.*|\[.*|\{[{%].*)?)?\r?$/gm;
const COMMON_MODULE = '(?:pkg|pkgrepo|file|service|cmd|user|group|git|pip|cron|mount|sysctl|module|archive|test)';
const COMMON_FUNCTION =
  '(?:installed|latest|removed|purged|managed|directory|recurse|symlink|absent|running|dead|enabled|run|wait|present|nop)';
const SURE_STATE = new RegExp(
  `^[ \\t]+${COMMON_MODULE}(?::\\s+- |\\.)${COMMON_FUNCTION}\\b|: ${COMMON_MODULE}\\.${COMMON_FUNCTION}\\s*$`,
  'm',
);
/** Pillar has keys that look like functions: those of the mine, and host names. */
const HOLDS_FUNCTION_NAMES = /^[ \t]*mine_functions:/m;
const REACTION = /^[ \t]+(?:local|runner|wheel|caller|cmd)\.\w+\.\w+:?[ \t]*\r?$/m;
const ORCHESTRATION = /^[ \t]+salt\.(?:state|function|runner|wheel|wait_for_event|parallel_runners)\b/m;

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
