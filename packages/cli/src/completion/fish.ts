import type { Flag, Grammar, Usage, Values } from './grammar.ts';

export function fishScript({ usages, commands, flagsWithValue }: Grammar): string {
  return `# Completion of salt-lint for fish.

function __salt_lint_first
    set -l words (commandline -opc)
    set -l previous
    for word in $words[2..-1]
        if not contains -- "$previous" ${flagsWithValue.join(' ')}; and not string match -q -- '-*' $word
            echo $word
            return 0
        end
        set previous $word
    end
    return 1
end

# With no argument: whether this is a lint.
function __salt_lint_runs
    set -l first (__salt_lint_first)
    contains -- "$first" ${commands.map(({ name }) => name).join(' ')}; or set first
    test "$first" = "$argv"
end

complete -c salt-lint -e
${[...commands.map(commandLine), ...usages.flatMap(linesOf)].join('\n')}`;
}

function commandLine({ name, description }: Usage): string {
  return `complete -c salt-lint -n 'not __salt_lint_first >/dev/null' -a ${name} -d ${quoted(description)}`;
}

function linesOf({ name, flags, operands }: Usage): string[] {
  const start = `complete -c salt-lint -n ${quoted(`__salt_lint_runs ${name}`.trim())}`;
  const values = operands.at(-1)?.values ?? 'free';
  return [...flags.map(flagText), ...(values === 'paths' ? [] : [offer(values)])].map((rest) => `${start} ${rest}`);
}

function flagText({ names, description, values }: Flag): string {
  const spellings = names.map((name) => (name.startsWith('--') ? `-l ${name.slice(2)}` : `-s ${name.slice(1)}`));
  return [...spellings, ...(values ? ['-r', offer(values)] : []), '-d', quoted(description)].join(' ');
}

function offer(values: Values): string {
  if (typeof values !== 'string') return `-f -a ${quoted(values.join(' '))}`;
  return { paths: '-F', folders: "-f -a '(__fish_complete_directories)'", free: '-f' }[values];
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}
