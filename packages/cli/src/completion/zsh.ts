import type { Flag, Grammar, Usage, Values } from './grammar.ts';

/** It works both as `_salt-lint` on `fpath` and when it is sourced. */
export function zshScript({ usages, commands, flagsWithValue }: Grammar): string {
  return `#compdef salt-lint

_salt_lint_first() {
  local -a subcommands=(
${commands.map(({ name, description }) => `    ${quoted(`${name}:${description}`)}`).join('\n')}
  )
  local result=1
  _describe -t commands command subcommands && result=0
  _files && result=0
  return result
}

_salt_lint_report() {
  if compset -P '*='; then _files; else compadd -S '' -- \${(M)@:#[a-z]*=}; fi
}

_salt-lint() {
  local first index
  for ((index = 2; index < CURRENT; index++)); do
    case $words[index-1] in (${flagsWithValue.join('|')}) continue ;; esac
    if [[ $words[index] != -* ]]; then first=$words[index]; break; fi
  done
  case $first in
${[...commands, ...usages.filter(({ name }) => name === '')].map(branch).join('\n')}
  esac
}

if [[ $funcstack[1] == _salt-lint ]]; then _salt-lint "$@"; else compdef _salt-lint salt-lint; fi`;
}

function branch({ name, flags, operands }: Usage): string {
  const specifications = [
    ...flags.flatMap(flagSpecifications),
    name === '' ? '1: :_salt_lint_first' : `1:command:(${name})`,
    ...operands.map(({ values, repeats }) => `${repeats ? '*' : ''}:argument:${action(values)}`),
  ];
  return `  (${name || '*'})\n    _arguments -S \\\n${specifications.map((each) => `      ${quoted(each)}`).join(' \\\n')}\n    ;;`;
}

function flagSpecifications({ names, description, values }: Flag): string[] {
  const explanation = `[${description.replace(/[\\[\]:]/g, '\\$&')}]`;
  return names.map((name) =>
    values
      ? `*${name}${name.startsWith('--') ? '=' : '+'}${explanation}:value:${action(values)}`
      : `${name}${explanation}`,
  );
}

function action(values: Values): string {
  if (typeof values === 'string') return { paths: '_files', folders: '_files -/', free: ' ' }[values];
  return values[0]?.endsWith('=') ? `_salt_lint_report ${values.join(' ')}` : `(${values.join(' ')})`;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
