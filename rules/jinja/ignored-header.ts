import { defineRule, jinjaHeaderOf, readsJinjaHeader, type RuleContext, type Template } from '@salt-lint/core';

export default defineRule({
  id: 'jinja/ignored-header',
  summary: 'A file sets options in a #jinja2: line, which the release does not read',
  severity: 'warning',
  sls({ sls }, context) {
    check(sls.file, context);
  },
  template({ file, kind, isPresumed }, context) {
    if (kind === 'template' && !isPresumed) check(file, context);
  },
});

function check({ source }: Template['file'], { report, salt, target }: RuleContext): void {
  const header = jinjaHeaderOf(source);
  if (!header || readsJinjaHeader(target.label)) return;
  report({
    span: header.span,
    message: `${salt} takes this line for text, and renders the file without its options`,
    help: 'use 3007.15, 3008.3 or later, or set the options under jinja_env and jinja_sls_env',
    link: 'https://github.com/saltstack/salt/issues/35398',
  });
}
