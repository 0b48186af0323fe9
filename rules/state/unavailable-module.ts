import {
  defineRule,
  isInSomeRelease,
  mayHaveReturned,
  nounOfKind,
  quote,
  renamedModule,
  replacementAdvice,
  replacementOf,
  type ModuleKind,
} from '@salt-lint/core';
import { hedged } from './undecided.ts';
import { history } from './wording.ts';

function extensionFor(kind: ModuleKind, module: string): string | undefined {
  const replacement = replacementOf(kind, module);
  return replacement?.evidence === 'lacked' ? undefined : replacement?.extension;
}

export default defineRule({
  id: 'state/unavailable-module',
  summary: 'A module is used that this release does not have, or cannot load',
  severity: 'error',
  saltCall({ call: { kind, module, span, onFailure }, resolution, graph }, context) {
    const { salt, target } = context;
    const report = hedged(graph.tree, context);
    const subject = `${nounOfKind(kind)} ${quote(module)}`;
    if (resolution.outcome === 'stranded') {
      const [needed = ''] = resolution.needs.split('.');
      report({
        span,
        topic: `${subject} cannot load`,
        extension: extensionFor('modules', needed),
        message: `${salt} cannot load the ${subject}, because it lacks the execution function ${quote(resolution.needs)}, so ${onFailure}`,
        help: replacementAdvice('modules', needed),
      });
    }
    if (resolution.outcome !== 'no-module' || !isInSomeRelease(resolution.absence)) return;
    const { absence, isCoreFunction } = resolution;
    const successor = renamedModule(kind, module);
    const isRemoved = absence.removedIn !== undefined;
    // A function that Salt's module never had shows that a formula brings a module of that name.
    const isCertain = isCoreFunction && (isRemoved ? !mayHaveReturned(kind, module, target) : graph.isSelfContained());
    report({
      span,
      severity: isCertain ? 'error' : 'warning',
      topic: `${subject} ${isRemoved ? 'left Salt' : 'is not there yet'}`,
      extension: absence.addedIn === undefined ? extensionFor(kind, module) : undefined,
      message: `${salt} lacks the ${subject}${history(absence)}, so ${onFailure}${isCertain ? '' : ' unless something else supplies it'}`,
      help:
        absence.addedIn === undefined
          ? successor === undefined
            ? replacementAdvice(kind, module)
            : `its work went to ${successor}`
          : `use ${absence.addedIn} or later, or copy the module into _${kind}`,
    });
  },
});
