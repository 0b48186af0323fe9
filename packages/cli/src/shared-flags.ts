import { joinWords, SetupError } from '@salt-lint/core';
import { Option, type Command } from 'commander';
import { LINT_FORMATS } from './commands/lint-output.ts';
import { UPGRADE_FORMATS } from './commands/upgrade.ts';
import { CI_FORMATS } from './formats/ci/index.ts';

/** Which flags of a lint each command takes. Commander would let it have them all, and ignore the rest. */
const SHARED_FLAGS: Readonly<Record<string, string>> = {
  upgrade:
    '--python --config --tags --skip --exclude --custom-rules --no-gitignore --format --fail-on --output-file --report --verbose --color --no-color --fix --diff --unsafe-fixes',
  ids: '--salt-version --python --config --tags --skip --exclude --format --fail-on --color --no-color',
  coverage: '--salt-version --python --config --format --fail-on --color --no-color',
  show: '--salt-version --python --config --exclude --format --color --no-color',
  explain: '--format --color --no-color',
  rules: '--format --color --no-color',
  init: '--salt-version --python',
  lsp: '--salt-version --python --config --no-shellcheck',
};

/** They ask for nothing that a command would do otherwise, so an alias may carry them. */
const HARMLESS = /colou?r$|^--no-shellcheck$/;

/** Has each command refuse the flags that are not its own, and list only its own in its help. */
export function limitSharedFlags(program: Command): void {
  const format = program.options.find(({ long }) => long === '--format');
  if (format) format.description = formatHelp('');
  program.hook('preSubcommand', refuseStrayFlags);
  for (const command of program.commands) {
    command.configureHelp({ showGlobalOptions: true, visibleGlobalOptions: () => sharedOptions(program, command) });
  }
}

export function sharedOptions(program: Command, command: Command): Option[] {
  return program.options
    .filter((option) => takes(command.name(), option))
    .map((option) => (option.long === '--format' ? new Option(option.flags, formatHelp(command.name())) : option));
}

/** @param command Empty for a lint. */
export function formatsOf(command: string): string[] {
  switch (command) {
    case '':
      return Object.keys({ ...LINT_FORMATS, ...CI_FORMATS });
    case 'upgrade':
      return Object.keys({ ...UPGRADE_FORMATS, ...CI_FORMATS });
    case 'coverage':
      return ['text', 'json', 'markdown'];
    default:
      return ['text', 'json'];
  }
}

function formatHelp(command: string): string {
  return joinWords(formatsOf(command), 'or');
}

function takes(command: string, { long = '' }: Option): boolean {
  return SHARED_FLAGS[command]?.split(' ').includes(long) ?? false;
}

function refuseStrayFlags(program: Command, command: Command): void {
  const isGiven = (option: Option): boolean =>
    program.getOptionValueSource(option.attributeName()) === 'cli' &&
    option.negate === (program.getOptionValue(option.attributeName()) === false);
  const name = command.name();
  const stray = program.options.find(
    (option) => isGiven(option) && !takes(name, option) && !HARMLESS.test(option.long ?? ''),
  );
  if (!stray) return;
  if (name === 'upgrade' && stray.long === '--salt-version') {
    throw new SetupError('upgrade takes its releases from --from and --to, not from --salt-version');
  }
  const takers = ['a lint', ...Object.keys(SHARED_FLAGS).filter((each) => takes(each, stray))];
  throw new SetupError(`${name} takes no ${stray.long ?? stray.short ?? ''}, which is for ${joinWords(takers)}`);
}
