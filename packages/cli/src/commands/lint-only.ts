import { SetupError } from '@salt-lint/core';
import type { Command } from 'commander';

/** Options of the root command, which commander would let any other command take and ignore. */
const LINT_ONLY = ['baseline', 'writeBaseline', 'pruneBaseline', 'customRules'];

export function refuseLintOptions(root: Command, command: Command): void {
  // Of the others, only `upgrade` leaves out what git ignores.
  const refused = command.name() === 'upgrade' ? [...LINT_ONLY, 'gitignore'] : LINT_ONLY;
  const given = root.options.find((option) => {
    const name = option.attributeName();
    const isGiven =
      root.getOptionValueSource(name) === 'cli' && option.negate === (root.getOptionValue(name) === false);
    return isGiven && refused.includes(name);
  });
  if (given) throw new SetupError(`${command.name()} does not take ${given.long ?? given.flags}`);
}
