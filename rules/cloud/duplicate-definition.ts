import { defineRule, lostKeys, quote, quoteSome, sameValue, valueOf, type Entry } from '@salt-lint/core';

const IDENTIFYING_KEYS = ['provider', 'driver', 'extends'];

export default defineRule({
  id: 'cloud/duplicate-definition',
  summary: 'One name is defined in two files, and one definition loses',
  severity: 'warning',
  cloud({ files }, { report, where }) {
    for (const { earlier, later, outcome } of files.reader.redefinitions) {
      const { span } = later.key;
      const other = where(earlier.key.span);
      const lost = lostKeys(earlier.value, later.value);
      if (outcome === 'replaced' && (lost.length > 0 || isWhole(earlier))) {
        report({
          span,
          severity: isWhole(earlier) && !isWhole(later) ? 'error' : 'warning',
          affects: [earlier.key.span],
          message: `This ${quote(later.name)} replaces the one at ${other} whole${lost.length > 0 ? `, so it loses ${quoteSome(lost)}` : ''}`,
          help: 'keep it in one file, or spread it over included files only, which Salt merges',
        });
      } else if (outcome === 'merged' && isWhole(earlier) && isWhole(later)) {
        const overridden = overriddenKeys(earlier, later);
        if (overridden.length === 0) continue;
        report({
          span,
          affects: [earlier.key.span],
          message: `${quote(later.name)} is also defined at ${other}; Salt merges the two, and ${quoteSome(overridden)} from here silently win${overridden.length === 1 ? 's' : ''}`,
          help: 'rename one of them, if they are meant to differ',
        });
      }
    }
  },
});

/** A provider or profile that could stand by itself, rather than an addition to one. */
function isWhole({ value }: Entry): boolean {
  return IDENTIFYING_KEYS.some((key) => valueOf(value, key));
}

function overriddenKeys(earlier: Entry, later: Entry): string[] {
  const entries = later.value.kind === 'mapping' ? [...later.value.entries.values()] : [];
  return entries.flatMap(({ name, value }) => {
    const before = valueOf(earlier.value, name);
    return before && value.kind !== 'mapping' && value.kind !== 'list' && !sameValue(before, value) ? name : [];
  });
}
