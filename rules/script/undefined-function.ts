import {
  callsByName,
  defineRule,
  lineOf,
  nearestName,
  outlineOf,
  quote,
  SHORTEST_FILLER,
  type Call,
  type Problem,
  type Script,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { andMore, easedIfUpstream, reportEach } from './reporting.ts';

const id = 'script/undefined-function';
/** How bootstrap-salt.sh names its functions, and no program is named. */
const BOOTSTRAP_STYLE = /^(?:(?:install|config|preseed|daemons_running)_\w+|echo[a-z]+)$/;
/** Files that hold settings, not functions that a script would count on. */
const SETTINGS_FILE = /^\/etc\/(?:[\w-]+-release$|profile$|default\/|sysconfig\/)|\/bin\/activate$/;
const PROBES = ['command', 'type', 'which', 'hash', '__function_defined', '__check_command_exists'];
/** A misspelling is looked for among all functions, which must not take long in a huge script. */
const MAX_NAMES = 500;

export default defineRule({
  id,
  summary: 'A script calls a function that it does not define',
  severity: 'warning',
  script: reportEach((script) => {
    if (mayGainFunctions(script)) return [];
    const { functions } = outlineOf(script);
    const calls = callsByName(script);
    const probed = new Set(
      PROBES.flatMap((probe) => calls.get(probe) ?? []).flatMap(({ args }) => args.map(({ value }) => value)),
    );
    const early = [...functions.values()].flatMap(({ name }) => {
      const call = calls.get(name.value)?.find(({ owner, span }) => !owner && span.start < name.span.start);
      return call && isOwnStyle(script, name.value) && !isRedefined(script, call) ? tooEarly(call) : [];
    });
    const unknown = [...calls].filter(
      ([name]) => /^\w+$/.test(name) && !name.includes(SHORTEST_FILLER) && !functions.has(name) && !probed.has(name),
    );
    const missing = unknown.slice(0, MAX_NAMES).flatMap(([name, [call, ...others]]) => {
      const isOwn = isOwnStyle(script, name);
      const nearest = isOwn || name.includes('_') ? nearestName(name, functions.keys()) : undefined;
      if (!isOwn && nearest === undefined) return [];
      return easedIfUpstream(id, script, call.owner, {
        span: call.name.span,
        message: `The script defines no function ${quote(name)}, so this call fails${andMore(others.length + 1)}`,
        help: didYouMean(nearest) ?? 'define it, or call the function that took its place',
      });
    });
    return [...early, ...missing];
  }),
});

function isOwnStyle({ isBootstrap }: Script, name: string): boolean {
  return name.startsWith('__') || (isBootstrap && BOOTSTRAP_STYLE.test(name));
}

function isRedefined(script: Script, { name, span }: Call): boolean {
  return outlineOf(script).replaced.some((each) => each.name.value === name.value && each.name.span.start < span.start);
}

function mayGainFunctions(script: Script): boolean {
  const calls = (name: string): readonly Call[] => callsByName(script).get(name) ?? [];
  return (
    [...calls('.'), ...calls('source')].some(({ args: [file] }) => !SETTINGS_FILE.test(file?.value ?? '')) ||
    calls('eval').some((call) => /\(\s*\)|^eval \$\(/.test(lineOf(call))) ||
    calls('alias').length > 0 ||
    /\{%-?\s*include\b/.test(script.file.source.text)
  );
}

function tooEarly({ name }: Call): Problem {
  return {
    span: name.span,
    message: `The script defines ${quote(name.value)} only further down, so this call fails`,
    help: 'move the function above its first call',
  };
}
