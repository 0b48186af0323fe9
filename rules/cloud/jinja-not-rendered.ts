import { defineRule, forEachLeaf, pathName, stringOf } from '@salt-lint/core';

/** Jinja that looks up Salt's data, or that is all of a value. Other braces in a value may well be meant for another program. */
const SALT_LOOKUP = /\{\{-?\s*(?:salt|pillar|grains|opts)\b|^\{\{ *[a-z_][\w.]* *\}\}$/;
/** Salt renders these itself, or hands them to something that does. */
const RENDERED_LATER = /^(?:user_?data|custom_data|inline_script|minion\.)/;
const HELP =
  'write the values out or use sdb://; if something renders the file first, list it under templates in .salt-lint';

export default defineRule({
  id: 'cloud/jinja-not-rendered',
  summary: 'Jinja stands in a file that Salt does not render',
  severity: 'warning',
  cloudFile({ source, strayJinja, isTemplate, role, yaml, onFailure }, { report, salt }) {
    if (strayJinja && role === 'map') {
      const message = `${salt} renders maps with Mako, not Jinja, so ${onFailure}`;
      report({
        span: strayJinja.span,
        severity: 'error',
        message,
        help: 'use 2015.5.0 or later, or write the hosts out',
      });
    } else if (strayJinja) {
      report({
        span: strayJinja.span,
        severity: strayJinja.certain ? 'error' : 'warning',
        message: `Jinja is not rendered in this file, and as YAML it is invalid, so ${onFailure}`,
        help: strayJinja.certain ? 'add "template: jinja" to the state that installs the file' : HELP,
      });
    } else if (!isTemplate && yaml.value && source.text.includes('{{')) {
      forEachLeaf(yaml.value, (leaf, path) => {
        if (!SALT_LOOKUP.test(stringOf(leaf) ?? '') || RENDERED_LATER.test(pathName(path.slice(1)))) return;
        const message = `Jinja is not rendered in this file, so ${path.at(-1)?.name ?? 'the value'} keeps its braces as plain text`;
        report({ span: leaf.span, message, help: HELP });
      });
    }
  },
});
