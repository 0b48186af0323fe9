import type { Grammar, Usage, Values } from './grammar.ts';

/** It keeps to what bash 3.2 has, which macOS ships, and needs no bash-completion package. */
export function bashScript({ usages, commands, flagsWithValue }: Grammar): string {
  const names = commands.map(({ name }) => name);
  return `# Completion of salt-lint for bash.

_salt_lint_words() {
  local word
  for word in "$@"; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
  if [[ \${COMPREPLY[0]-} == *= ]]; then compopt -o nospace 2>/dev/null; fi
}

_salt_lint_paths() {
  local path
  while IFS= read -r path; do
    COMPREPLY+=("$path")
    compopt -o filenames 2>/dev/null
  done < <(compgen "$1" -- "$current")
}

_salt_lint() {
  local current=\${COMP_WORDS[COMP_CWORD]} flag=\${COMP_WORDS[COMP_CWORD-1]} command='' first='' index
  COMPREPLY=()
  # Bash makes a word of each "=".
  if [[ $current == = ]]; then
    current=''
  elif [[ $flag == = ]]; then
    flag=\${COMP_WORDS[COMP_CWORD-2]}
  fi
  if [[ $flag != -* && ( \${COMP_WORDS[COMP_CWORD]} == = || \${COMP_WORDS[COMP_CWORD-1]} == = ) ]]; then
    _salt_lint_paths -f
    return 0
  fi
  for ((index = 1; index < COMP_CWORD; index++)); do
    case \${COMP_WORDS[index-1]} in = | ${flagsWithValue.join(' | ')}) continue ;; esac
    case \${COMP_WORDS[index]} in -* | =) continue ;; esac
    first=\${COMP_WORDS[index]}
    break
  done
  case $first in ${names.join(' | ')}) command=$first ;; esac

  case $command in
${usages.map((usage) => branch(usage, names)).join('\n')}
  esac
  return 0
}

complete -F _salt_lint salt-lint`;
}

function branch({ name, flags, operands }: Usage, commands: readonly string[]): string {
  const valueCases = flags.flatMap(({ names, values }) =>
    values ? `      ${names.join(' | ')}) ${offer(values)} ;;` : [],
  );
  const firstWord = name === '' ? `[[ $first ]] || ${offer(commands)}; ` : '';
  return `  '${name}')
    case $flag in
${[...valueCases, '      *)'].join('\n')}
        if [[ $current == -* ]]; then
          ${offer(flags.flatMap(({ names }) => names))}
        else
          ${firstWord}${offer(operands.at(-1)?.values ?? 'free')}
        fi
        ;;
    esac
    ;;`;
}

function offer(values: Values): string {
  if (typeof values !== 'string') return `_salt_lint_words ${values.join(' ')}`;
  return { paths: '_salt_lint_paths -f', folders: '_salt_lint_paths -d', free: ':' }[values];
}
