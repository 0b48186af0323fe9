import { callsByName, expand, invocationOf, lineOf, withCallers, type Invocation } from './commands.ts';
import { perScript, type Script } from './model.ts';
import { outlineOf, type Call, type ShellFunction } from './outline.ts';
import { shellTextOf } from './shell-text.ts';

/** A call of curl or wget, or of a function of the script's that downloads what its arguments name. */
export interface Download extends Invocation {
  readonly call: Call;
  /** The arguments, with variables filled in and split at blanks. */
  readonly words: readonly string[];
  /** Each option by itself, so that `-fsS` gives `-f`, `-s` and `-S`. Empty for a function. */
  readonly options: ReadonlySet<string>;
  /** The file that it writes, as far as the script tells. */
  readonly destination?: string;
  /** The programs that read what it prints. */
  readonly readers: readonly string[];
  /** Whether a failure is noticed. */
  readonly isChecked: boolean;
}

/** By program, the short options that take a value, and those that name the file to write. */
const PROGRAMS = new Map([
  ['curl', { withValue: 'AbcCdDeEFHKmoPQrtTuUwxXyYz', output: ['-o', '--output'] }],
  ['wget', { withValue: 'aABDeiIlnoOPQRtTUwX', output: ['-O', '--output-document'] }],
]);
/** These fail on empty input, so the status of the pipeline tells of a failed download. */
const STRICT_READERS = new Set(['apt-key', 'gpg', 'gpg2', 'rpm', 'tar']);
const READER = /^(?:(?:sudo|env)\s+(?:(?:-\S+|\w+=\S*)\s+)*)?(?:\S*\/)?(\S+)/;
const TEST = /^(?:if|case|while|until|test|\[|grep|sha\d+sum)/;

export const downloadsOf = perScript((script): readonly Download[] => {
  const { calls, functions } = outlineOf(script);
  const isDirect = (call: Call): boolean => PROGRAMS.has(invocationOf(call).program);
  const passesArguments = (call: Call): boolean => /\$\{?[1-9@*]/.test(expand(script, lineOf(call), call));
  const wrappers = calls.flatMap((call) => (isDirect(call) && passesArguments(call) ? (call.owner ?? []) : []));
  const helpers = withCallers(script, wrappers, passesArguments);
  const stoppers = functionsThatExit(script);
  const settings = shellSettings(script);

  return calls.flatMap((call) => {
    const invocation = invocationOf(call);
    const callee = functions.get(call.name.value);
    const helper = callee && helpers.has(callee) ? callee : undefined;
    if (!helper && !isDirect(call)) return [];
    const words = invocation.args.flatMap(({ value }) => expand(script, value, call).split(/\s+/).filter(Boolean));
    const { options, file } = readOptions(invocation.program, words);
    const destination = file ?? (call.output === undefined ? undefined : expand(script, call.output, call));
    const readers = call.pipedInto.map((command) => READER.exec(command)?.[1] ?? '');
    const reachesStatus = settings.pipefail || readers.every((reader) => STRICT_READERS.has(reader));
    const isStatusUsed = settings.errexit || call.status !== 'dropped' || call.next.includes('$?');
    const isChecked =
      (reachesStatus && isStatusUsed) || testsResult(call) || (helper !== undefined && stoppers.has(helper));
    return { ...invocation, call, words, options, destination, readers, isChecked };
  });
});

function readOptions(program: string, words: readonly string[]): { options: Set<string>; file?: string } {
  const options = new Set<string>();
  const syntax = PROGRAMS.get(program);
  let file: string | undefined;
  const take = (option: string, value: string | undefined): void => {
    options.add(option);
    if (syntax?.output.includes(option) && value !== '-') file = value;
  };
  for (let index = 0; syntax && index < words.length; index++) {
    const word = words[index] ?? '';
    if (word.startsWith('--')) {
      const [option = '', value = words[index + 1]] = word.split('=');
      take(option, value);
    } else if (word.startsWith('-')) {
      for (let at = 1; at < word.length; at++) {
        const takesValue = syntax.withValue.includes(word.charAt(at));
        take(`-${word.charAt(at)}`, takesValue ? word.slice(at + 1) || words[++index] : undefined);
        if (takesValue) break;
      }
    }
  }
  return { options, file };
}

/** Whether the next statement is a test that names the same file. */
function testsResult({ next, args, output, pipedInto }: Call): boolean {
  const names = [...args.map(({ value }) => value), output ?? '', ...pipedInto.flatMap((each) => each.split(/\s+/))];
  const files = names.map((name) => name.replace(/["'{}]/g, '')).filter((name) => /^[$/]|\.\w/.test(name));
  const plain = next.replace(/["'{}]/g, '');
  return TEST.test(next) && files.some((file) => plain.split('\n')[0]?.includes(file));
}

/** Those that can end the script by themselves, and so leave their callers nothing to check. */
function functionsThatExit(script: Script): Set<ShellFunction> {
  const isOwnShell = ({ inSubshell }: Call): boolean => !inSubshell;
  const exits = callsByName(script).get('exit') ?? [];
  return withCallers(
    script,
    exits.filter(isOwnShell).flatMap(({ owner }) => owner ?? []),
    isOwnShell,
  );
}

function shellSettings(script: Script): { errexit: boolean; pipefail: boolean } {
  const shebang = /^#!.*/.exec(shellTextOf(script).text)?.[0] ?? '';
  const lines = [shebang, ...(callsByName(script).get('set') ?? []).map(lineOf)];
  return {
    errexit: lines.some((line) => / -[a-z]*e|-o errexit/.test(line)),
    pipefail: lines.some((line) => /-[a-z]*o pipefail/.test(line)),
  };
}
