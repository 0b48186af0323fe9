import {
  defineRule,
  describe,
  forEachLeaf,
  isScalar,
  pathName,
  secretsWithin,
  violationsOf,
  type Scalar,
} from '@salt-lint/core';

/** Where a decimal is an amount, a zero at its end does not matter. */
const AMOUNT = /price|cost|size|ratio|weight|factor|timeout|interval|delay|memory|ram|cpu|swap|disk|multiplier/i;
const PLACE = /country|lang|locale|region|location|zone|site/i;

export default defineRule({
  id: 'cloud/value-changes-type',
  summary: 'YAML reads an unquoted value as something other than what it says',
  severity: 'warning',
  cloud(config, { report }) {
    for (const block of config.blocks()) {
      forEachLeaf(block.settings, (leaf, path) => {
        if (leaf.kind === 'string' || !isScalar(leaf)) return;
        const why = surprise(leaf, path.at(-1)?.name ?? '');
        if (why === undefined || violationsOf(block).some(({ value }) => value === leaf)) return;
        const written = secretsWithin(leaf.span).length > 0 ? '' : ` ${leaf.unquoted ?? ''}`;
        report({
          span: leaf.span,
          message: `YAML reads ${pathName(path)}${written ? `:${written}` : ''} as ${describe(leaf)}, ${why}`,
          help: 'put it in quotes',
        });
      });
    }
  },
});

function surprise({ kind, unquoted = '' }: Scalar, key: string): string | undefined {
  if (kind === 'boolean') return /^(?:no|on)$/i.test(unquoted) && PLACE.test(key) ? 'not as text' : undefined;
  if (kind !== 'integer' && kind !== 'float') return undefined;
  if (unquoted.includes(':')) return 'taking its colons for base 60';
  if (kind === 'integer') return /^0\d/.test(unquoted) ? 'because of its leading zero' : undefined;
  return /^[1-9]\d*\.\d+0$/.test(unquoted) && !AMOUNT.test(key) ? 'without its last zero' : undefined;
}
