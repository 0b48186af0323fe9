import type { Shell } from '../index.ts';
import { separatorsOf, textOf, type Piece } from './fields.ts';
import { matchesGlob } from './patterns/glob.ts';
import type { ShellState } from './state.ts';
import { Unmodelled } from './stops.ts';
import { statusText, unknownIn } from './unknowns.ts';
import { expandToGlob, expandToText, wordPieces } from './words.ts';

type Kind = 'quoted' | 'expanded';

const SCRIPT_NAME = 'bootstrap-salt.sh';
/** Any number will do: scripts use it in the names of files, and to find themselves. */
const PROCESS_NUMBER = '4242';
const BASH_VARIABLES = /^(?:BASH\w*|RANDOM|SECONDS|HOSTNAME|HOSTTYPE|OSTYPE|MACHTYPE|PIPESTATUS|FUNCNAME)$/;

/** Undefined where it is not set. */
export function parameterValue(name: string, shell: ShellState): string | undefined {
  const variable = shell.variables.get(name);
  if (variable !== undefined) return variable;
  const { args, options } = shell.context;
  switch (name) {
    case '?':
      return statusText(shell.status);
    case '#':
      return String(args.length);
    case '@':
      return args.join(' ');
    case '*':
      return args.join(separatorsOf(shell).charAt(0));
    case '-':
      return options.replace('P', '');
    case '0':
      return SCRIPT_NAME;
    case '$':
      return PROCESS_NUMBER;
    case '!':
    case 'PPID':
      return shell.unknownText('a process number');
    case 'UID':
    case 'EUID':
      return shell.dialect === 'bash' ? shell.host.run('id', ['-u'])?.output?.trim() : undefined;
    default:
      if (/^\d+$/.test(name)) return args[Number(name) - 1];
      return shell.dialect === 'bash' && BASH_VARIABLES.test(name) ? shell.unknownText(`$${name}`) : undefined;
  }
}

export function requiredValue(name: string, shell: ShellState): string {
  return parameterValue(name, shell) ?? (shell.hasOption('u') ? shell.fail(`${name} is not set`) : '');
}

export function parameterPieces(name: string, kind: Kind, shell: ShellState): Piece[] {
  if (name !== '@' && (name !== '*' || kind === 'quoted')) return [{ kind, text: requiredValue(name, shell) }];
  const gap: Piece = { kind: 'break', text: name === '*' ? separatorsOf(shell).charAt(0) : ' ' };
  return shell.context.args.flatMap((text, index) => (index === 0 ? { kind, text } : [gap, { kind, text }]));
}

export function expandParameter(part: Shell.ParameterExpansionPart, kind: Kind, shell: ShellState): Piece[] {
  const { parameter, prefix, index, operation } = part;
  const isPosix = !index && prefix !== '!' && (!operation || ['Default', 'Remove'].includes(operation.type));
  if (!isPosix && shell.dialect === 'dash') shell.fail('dash does not have this kind of substitution');
  if (index || prefix === '!') throw new Unmodelled('an array or an indirect expansion');
  if (operation?.type === 'Default') return withDefault(parameter, operation, kind, shell);
  if (!operation && !prefix) return parameterPieces(parameter, kind, shell);
  if (parameter === '@' || parameter === '*') throw new Unmodelled('an operation on all arguments');

  const value = requiredValue(parameter, shell);
  const unknown = unknownIn([value]);
  if (unknown !== undefined) return [{ kind, text: statusText(unknown) }];
  return [{ kind, text: operation ? transform(value, operation, shell) : String(value.length) }];
}

function withDefault(
  name: string,
  { operator, operand }: Shell.ParameterDefaultOperation,
  kind: Kind,
  shell: ShellState,
): Piece[] {
  const value = parameterValue(name, shell);
  const unknown = operator.startsWith(':') ? unknownIn([value ?? '']) : undefined;
  if (unknown !== undefined && /[-+]/.test(operator)) return [{ kind, text: statusText(unknown) }];
  if (unknown !== undefined) shell.unknowns.require(value ?? '');

  const isMissing = value === undefined || (value === '' && operator.startsWith(':'));
  const alternative = (): Piece[] => [{ kind, text: '' }, ...wordPieces(operand, kind, shell)];
  if (operator.endsWith('+')) return isMissing ? [{ kind, text: '' }] : alternative();
  if (!isMissing) return parameterPieces(name, kind, shell);
  if (operator.endsWith('-')) return alternative();
  if (operator.endsWith('?') || !/^[A-Za-z_]/.test(name)) shell.fail(`${name} is not set`);
  const text = textOf(alternative());
  shell.assign(name, text);
  return [{ kind, text }];
}

function transform(value: string, operation: Shell.ParameterOperation, shell: ShellState): string {
  if (operation.type === 'Remove') return remove(value, operation, shell);
  if (operation.type === 'Replace' && ['/', '//'].includes(operation.operator)) return replace(value, operation, shell);
  if (operation.type === 'CaseModification' && operation.operator.length === 2 && !operation.operand?.text) {
    return operation.operator === '^^' ? value.toUpperCase() : value.toLowerCase();
  }
  if (operation.type === 'Slice') {
    const bounds = [operation.offset, operation.length].flatMap((word) => (word ? expandToText(word, shell) : []));
    const [start = 0, length = Infinity] = bounds.map(Number);
    if (bounds.every((bound) => /^(?:0|[1-9]\d*)$/.test(bound))) return value.slice(start, start + length);
  }
  throw new Unmodelled('an expansion that only Bash has');
}

function remove(value: string, { operator, operand }: Shell.ParameterRemoveOperation, shell: ShellState): string {
  const glob = expandToGlob(operand, shell);
  shell.unknowns.require(glob);
  const fromStart = operator.startsWith('#');
  for (let tried = 0; tried <= value.length; tried++) {
    const length = operator.length === 1 ? tried : value.length - tried;
    const cut = fromStart ? length : value.length - length;
    const [head, tail] = [value.slice(0, cut), value.slice(cut)];
    shell.budget.match(1);
    if (matchesGlob(fromStart ? head : tail, glob, shell.budget)) return fromStart ? tail : head;
  }
  return value;
}

function replace(value: string, operation: Shell.ParameterReplaceOperation, shell: ShellState): string {
  const [glob, replacement] = [expandToGlob(operation.pattern, shell), expandToText(operation.replacement, shell)];
  shell.unknowns.require(glob);
  let result = '';
  for (let start = 0; start < value.length;) {
    let end = value.length;
    shell.budget.match(end - start);
    while (end > start && !matchesGlob(value.slice(start, end), glob, shell.budget)) end--;
    if (end > start && operation.operator === '/') return result + replacement + value.slice(end);
    shell.budget.allocate(end > start ? replacement.length : 1);
    result += end > start ? replacement : value.charAt(start);
    start = Math.max(end, start + 1);
  }
  return result;
}
