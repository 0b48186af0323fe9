import { defineRule, isComputed, quote } from '@salt-lint/core';

const HELP = 'save it as UTF-8 without a byte order mark';

export default defineRule({
  id: 'file/byte-order-mark',
  summary: 'A byte order mark changes how Salt reads a file',
  severity: 'error',
  document({ source, hasByteOrderMark, role }, { report }) {
    if (!hasByteOrderMark || (role !== 'sls' && role !== 'map')) return;
    const line = /^#!(?!\/).*/.exec(source.text)?.[0].trimEnd();
    // The default renderers are the ones that the line asks for, or they load plain YAML alike.
    if (line === undefined || /^#!\s*(?:jinja\s*\|\s*yaml|yaml_jinja)$/.test(line)) return;
    if (/^#!\s*yaml$/.test(line) && !/\{[{%#]/.test(source.text)) return;
    report({
      span: source.span(0, line.length),
      message: `A byte order mark hides the line ${quote(line)} from Salt, which uses its default renderers instead`,
      help: HELP,
    });
  },
  template({ file, tree, outputIsYaml }, { report }) {
    if (!outputIsYaml) return;
    for (const { statement, name, span } of tree.importsOf(file)) {
      if (statement.kind !== 'include' || statement.start === 0 || isComputed(name)) continue;
      const included = tree.resolve(file, name);
      // libyaml takes the mark for a blank, which does no harm before a comment or an empty line.
      if (!included?.hasByteOrderMark || !/^(?:[\w"']|\{\{)/.test(included.source.text)) continue;
      report({
        span,
        severity: 'warning',
        message: `${quote(name)} starts with a byte order mark, which lands in the middle of this file and breaks its YAML`,
        help: HELP,
      });
    }
  },
});
