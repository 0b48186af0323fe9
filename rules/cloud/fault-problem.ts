import { named, quote, type FaultMatch, type Problem } from '@salt-lint/core';
import { renameKey } from '../fixes.ts';
import { machineNames, placesOf } from '../wording.ts';

/** Fills in the wording that the data gives for a fault. */
export function faultProblem(match: FaultMatch, salt: string): Problem {
  const { fault, span, setting = '', slip, machines, providers } = match;
  const subject =
    machines.length > 0
      ? machineNames(machines)
      : named(
          'provider',
          providers.map(({ name }) => name),
        );
  const fill = (text: string): string =>
    text.replace(/\{(subject|setting)\}/g, (_, name) => (name === 'subject' ? subject : setting));
  // Under a release that lacks the driver, this is about the copy that must take its place.
  const driver = (machines[0]?.provider ?? providers[0])?.driver;
  const culprit =
    fault.drivers && driver?.status === 'unavailable' && salt !== 'Salt' ? `The ${driver.name} driver` : salt;
  return {
    span,
    severity: fault.severity,
    variety: fault.id,
    topic: `Salt ${
      fault.result
        .replace('{subject}', fault.subject === 'vm' ? 'a VM' : 'a provider')
        .replaceAll('{setting}', setting)
        .split(': ')[0] ?? ''
    }`,
    message: `${culprit} ${fill(fault.result)}`,
    help: slip ? `rename ${quote(slip.entry.name)} to ${quote(slip.meant)}` : fill(fault.wayOut),
    fix: slip && renameKey(slip.entry, slip.meant, { unsafe: true }),
    link: fault.source,
    affects: placesOf(machines),
  };
}
