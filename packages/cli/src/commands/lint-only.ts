import { SetupError } from '@salt-lint/core';
import type { Command } from 'commander';

/** Options of the root command, which commander would let any other command take and ignore. */
const BASELINE_OPTIONS = ['baseline', 'writeBaseline', 'pruneBaseline'];

export function refuseLintOptions(root: Command, command: Command): void {
  const refused = command.name() === 'upgrade' ? BASELINE_OPTIONS : [...BASELINE_OPTIONS, 'customRules'];
  const given = root.options.find((option) => {
    const name = option.attributeName();
    const isGiven =
      root.getOptionValueSource(name) === 'cli' && option.negate === (root.getOptionValue(name) === false);
    return isGiven && refused.includes(name);
  });
  if (given) throw new SetupError(`${command.name()} does not take ${given.long ?? given.flags}`);
}
