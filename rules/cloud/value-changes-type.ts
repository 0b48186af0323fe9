import {
  defineRule,
  describe,
  findLeaves,
  oncePerBlock,
  isScalar,
  pathName,
  secretsWithin,
  violationsOf,
  type Leaf,
} from '@salt-lint/core';
import { quoteValue } from '../fixes.ts';

/** Where a decimal is an amount, a zero at its end does not matter. */
const AMOUNT = /price|cost|size|ratio|weight|factor|timeout|interval|delay|memory|ram|cpu|swap|disk|multiplier/i;
const PLACE = /country|lang|locale|region|location|zone|site/i;

const surprisesIn = oncePerBlock(({ settings }) =>
  findLeaves(settings, (value, path) => surprise({ value, path }) !== undefined),
);

export default defineRule({
  id: 'cloud/value-changes-type',
  summary: 'YAML reads an unquoted value as something other than what it says',
  severity: 'warning',
  cloud(config, { report }) {
    for (const block of config.blocks()) {
      for (const { value, path } of surprisesIn(block)) {
        if (violationsOf(block).some((violation) => violation.value === value)) continue;
        const written = isScalar(value) && secretsWithin(value.span).length === 0 ? `: ${value.unquoted ?? ''}` : '';
        report({
          span: value.span,
          fix: quoteValue(value),
          message: `YAML reads ${pathName(path)}${written} as ${describe(value)}, ${surprise({ value, path }) ?? ''}`,
          help: 'put it in quotes',
        });
      }
    }
  },
});

function surprise({ value, path }: Leaf): string | undefined {
  if (value.kind === 'string' || value.kind === 'unknown') return undefined;
  const { kind, unquoted = '' } = value;
  const key = path.at(-1)?.name ?? '';
  if (kind === 'boolean') return /^(?:no|on)$/i.test(unquoted) && PLACE.test(key) ? 'not as text' : undefined;
  if (kind !== 'integer' && kind !== 'float') return undefined;
  if (unquoted.includes(':')) return 'taking its colons for base 60';
  if (kind === 'integer') return /^0\d/.test(unquoted) ? 'because of its leading zero' : undefined;
  return /^[1-9]\d*\.\d+0$/.test(unquoted) && !AMOUNT.test(key) ? 'without its last zero' : undefined;
}
