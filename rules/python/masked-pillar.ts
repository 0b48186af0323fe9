import { defineRule, inRange, maskingBy, type CustomCode } from '@salt-lint/core';

/** Masking is off while a template or the pillar is rendered. The `py` renderer does not count as a template. */
const RUN_OUTSIDE_RENDERING: readonly CustomCode['kind'][] = [
  'modules',
  'states',
  'returners',
  'beacons',
  'engines',
  'proxy',
  'executors',
];

export default defineRule({
  id: 'python/masked-pillar',
  summary: 'Custom Python reads pillar through a function that masks the values',
  severity: 'warning',
  customCode(code, { report, salt, target }) {
    for (const lookup of code.python.lookups) {
      const { key, call, span, surroundings } = lookup;
      const masks = code.kindReachedBy(lookup) === 'modules' ? maskingBy(key, target) : undefined;
      if (!masks || !call || !code.runs(surroundings) || code.isOverridden('modules', key)) continue;
      const unmask = call.keywords.get('unmask');
      if (masks === 'nothing') {
        if (!unmask || takesAnyKeyword(key, target.version) || !code.wouldRaise(surroundings, 'TypeError')) continue;
        report({
          span: unmask,
          message: `${key} takes "unmask" only from 3008.0, and ${salt} masks nothing`,
          help: 'read __pillar__ directly, which works on every release',
        });
        continue;
      }
      const isUnharmed = masks === 'strings' && (call.isTested || call.hasNumberOrBoolean);
      if (unmask || call.spreads || isUnharmed) continue;
      if (!RUN_OUTSIDE_RENDERING.includes(code.kind) && !code.declaresStates()) continue;
      const at = call.argumentsEnd;
      report({
        span,
        message: `${code.kind === 'sls' ? 'Under the py renderer' : 'Outside a template'}, ${key} in ${salt} returns asterisks for ${masks === 'strings' ? 'each string' : 'each string, number and boolean'}, and nothing raises`,
        help: 'pass unmask=True, which releases before 3008 reject, or read __pillar__ directly',
        topic: 'pillar values are masked',
        fix: at === undefined ? undefined : { edits: [{ start: at, end: at, text: ', unmask=True' }], unsafe: true },
      });
    }
  },
});

function takesAnyKeyword(key: string, version: string): boolean {
  return ['pillar.data', 'pillar.item', 'pillar.items'].includes(key) && inRange(version, '<3007.1');
}
