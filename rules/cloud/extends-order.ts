import { defineRule, quote, type Profile, type Provider, type RuleContext } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/extends-order',
  summary: 'A chain of extends is resolved in the wrong order',
  severity: 'error',
  cloud(config, context) {
    for (const provider of config.providers().all) check('Provider', provider, provider.problems, context);
    for (const profile of config.profiles().all) {
      check('Profile', profile, profile.problem ? [profile.problem] : [], context);
    }
  },
});

function check(
  noun: string,
  child: Profile | Provider,
  problems: readonly { kind: string; fatal?: boolean }[],
  { report, target, where }: RuleContext,
): void {
  const { parent } = child;
  const span = child.own.entries.get('extends')?.value.span;
  if (!span || !parent?.parent) return;
  const chain = `${noun} ${quote(child.name)} extends ${quote(parent.name)}, which extends ${quote(parent.parent.name)}`;
  const tooEarly = problems.find(({ kind }) => kind === 'extends-too-early');
  const onlyPython2 = !target.pythons.includes(3);
  if (tooEarly && !onlyPython2) {
    report({
      span,
      severity: target.pythons.includes(2) ? 'warning' : 'error',
      message: `${chain} but is loaded later, so ${tooEarly.fatal ? FATAL : `it gets none of the settings of ${quote(parent.parent.name)}`}`,
      help: `move it below ${where(parent.nameSpan)}; files are loaded in the order of their names`,
    });
  } else if (target.pythons.includes(2) && (tooEarly || problems.length === 0) && parent.parent !== child) {
    report({
      span,
      severity: onlyPython2 ? 'warning' : 'info',
      message: `${chain}; on Python 2 Salt resolves them in hash order, so whether this works depends on their names`,
      help: `extend ${quote(parent.parent.name)} directly, or run Salt on Python 3`,
    });
  }
}
