import { defineRule, inRange, type CustomCode, type RuleContext } from '@salt-lint/core';
import { wordMissingName } from './wording.ts';

export default defineRule({
  id: 'python/missing-import',
  summary: 'Custom Python imports something that the release, or its Python, lacks',
  severity: 'error',
  customCode(code, context) {
    const { report, salt } = context;
    checkRelativeImports(code, context);
    const reported = new Set<string>();
    for (const each of code.python.imports) {
      const missing = code.missingImport(each);
      const { span, surroundings } = each;
      if (!missing || reported.has(missing.name) || !code.runs(surroundings)) continue;
      const wording = wordMissingName(missing, salt);
      if (code.wouldRaise(surroundings, 'ImportError')) {
        const outcome = surroundings.inFunction ? 'this function raises ImportError' : 'this file does not load';
        report({ ...wording, span, message: `${wording.message}, so ${outcome}` });
        reported.add(missing.name);
      } else if (surroundings.attempts.at(-1)?.onlySetsFlags) {
        const message = `${wording.message}; the error is caught, but nothing is imported in its place`;
        report({ ...wording, span, severity: 'info', message });
      }
    }
  },
});

/** The loader runs `__init__.py` before it enters the package in `sys.modules`, where Python looks for the parent. */
function checkRelativeImports(code: CustomCode, { report, salt, target }: RuleContext): void {
  const relative = code.python.imports.find(
    ({ name, surroundings }) =>
      name.startsWith('.') && !surroundings.inFunction && code.wouldRaise(surroundings, 'ImportError'),
  );
  if (!relative || !inRange(target.version, '>=3007.0') || !code.isLoadedAsPackage()) return;
  report({
    span: relative.span,
    message: `In ${salt} a relative import fails while a package is being loaded, so this module does not load`,
    help: 'import inside the functions, or move the helpers to _utils and import them by name',
    topic: 'packages cannot use relative imports as they load',
  });
}
