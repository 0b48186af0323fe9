import { quoteId } from '../derivation/text.ts';
import type { Fleet } from '../fleet.ts';
import { migrateScript } from './migrate.ts';
import { pinScript } from './pin.ts';
import { comment } from './quoting.ts';

export const PLAN_KINDS = ['pin', 'migrate'] as const;
export type PlanKind = (typeof PLAN_KINDS)[number];

export interface Plan {
  /** A POSIX shell script. */
  readonly script: string;
  /** The names of the hosts that it acts on. */
  readonly covered: readonly string[];
  readonly leftOut: readonly { readonly name: string; readonly reason: string }[];
}

const ENDING = `if [ "$failed" -gt 0 ]; then
  echo "hosts that failed: $failed" >&2
  exit 1
fi`;

export function writePlan(kind: PlanKind, fleet: Fleet): Plan {
  const { purpose, prelude, steps } = kind === 'pin' ? pinScript(fleet) : migrateScript(fleet);
  const actions = steps.filter((step) => 'commands' in step);
  const leftOut = [
    ...steps.flatMap((step) => ('obstacle' in step ? { name: step.forecast.host.name, reason: step.obstacle } : [])),
    ...fleet.unanswered.map(({ name, reason }) => ({ name, reason })),
  ];
  const leftOutLines = leftOut.map(({ name, reason }) => comment(`  ${quoteId(name)}: ${reason}`));
  const sections = [
    ['#!/bin/sh', ...purpose.map(comment), comment('Written by salt-lint. Read it before you run it.')],
    leftOut.length === 0 ? [] : [comment('Left out, for you to see to:'), ...leftOutLines],
    ...(actions.length === 0
      ? [[comment('There is nothing for this plan to do.')]]
      : [
          ['set -u', 'failed=0'],
          [prelude],
          ...actions.map(({ forecast, why, commands }) => [
            comment(`${quoteId(forecast.host.name)}: ${why}`),
            ...commands,
          ]),
          [ENDING],
        ]),
  ];
  const script = sections.flatMap((lines) => (lines.length === 0 ? [] : lines.join('\n'))).join('\n\n');
  return { script, covered: actions.map(({ forecast }) => forecast.host.name), leftOut };
}
