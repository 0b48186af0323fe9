import {
  callableNames,
  compareVersions,
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  inRange,
  nearestName,
  parseRange,
  quote,
  supplyOf,
  type CallableKind,
  type Problem,
  type RuleContext,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

/** The oldest Jinja that a system is likely to have. Only what came later is worth a word. */
const COMMON_JINJA = '2.8';

export default defineRule({
  id: 'template/unavailable-filter',
  summary: 'A filter, a test or a function is not in this release of Salt or its Jinja',
  severity: 'error',
  ...forEachTemplate((template, context) => {
    // A file that only looks like a template may be meant for another program, with filters of its own.
    if (template.template?.isPresumed) return;
    for (const node of template.expressions('filter', 'test', 'call')) {
      const name = node.kind === 'call' ? node.callee : (node.kind === 'filter' ? node.filter : node.test).name;
      if (name.kind !== 'name') continue;
      const kind = node.kind === 'call' ? 'global' : node.kind;
      // Calling what is not there fails too, which is all that `raise` is for.
      if (kind === 'global' && (name.name === 'raise' || template.shapeOf(name).origin !== `name:${name.name}`)) {
        continue;
      }
      const problem = absenceOf(kind, name.name, template.isCertain(node), context);
      if (problem) context.report({ ...problem, span: template.span(name), topic: 'Jinja filters and tests' });
    }
  }),
});

function absenceOf(
  kind: CallableKind,
  name: string,
  isCertain: boolean,
  { salt, target }: RuleContext,
): Omit<Problem, 'span'> | undefined {
  const supply = supplyOf(kind, name);
  const subject = `${kind === 'global' ? 'function' : kind} ${quote(name)}`;
  if (!supply) {
    if (kind === 'global') return undefined;
    return {
      severity: 'warning',
      message: `Neither Salt nor Jinja has the ${subject}, so rendering fails unless custom code adds it`,
      help: didYouMean(nearestName(name, callableNames(kind))),
    };
  }
  if (supply.jinja === '*' || (supply.salt !== undefined && inRange(target.version, supply.salt))) return undefined;
  const next = parseRange(supply.salt ?? '*').find(
    ({ from }) => from !== undefined && compareVersions(from, target.version) > 0,
  )?.from;
  if (supply.jinja === undefined) {
    return {
      severity: isCertain ? 'error' : 'warning',
      message: `${salt} has no ${subject}, so rendering fails`,
      help:
        next === undefined
          ? didYouMean(
              nearestName(
                name,
                callableNames(kind).filter((other) => other !== name),
              ),
            )
          : `it needs Salt ${next}`,
    };
  }
  if (hasTemplateTrait(target.version, 'bundlesJinja31') || compareVersions(supply.jinja, COMMON_JINJA) <= 0) {
    return undefined;
  }
  if (compareVersions(supply.jinja, '3') >= 0 && !target.pythons.includes(3)) {
    return {
      severity: isCertain ? 'error' : 'warning',
      message: `The ${subject} needs Jinja ${supply.jinja}, which does not run on Python 2`,
    };
  }
  return {
    severity: 'info',
    message: `The ${subject} needs Jinja ${supply.jinja}, and ${salt} uses whichever Jinja the system has`,
    help: next === undefined ? undefined : `Salt supplies it from ${next}`,
  };
}
