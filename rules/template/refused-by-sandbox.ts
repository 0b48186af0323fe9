import { defineRule, forEachTemplate, hasTemplateTrait, nameIn, quote, type Expression } from '@salt-lint/core';

/** Python's own attributes. Another name with underscores may be a key, which the sandbox lets through. */
const INTERNAL =
  /^__(?:class|dict|doc|len|contains|[gs]etitem|delitem|iter|str|repr|add|eq|name|module|globals|builtins|init|mro|bases?|subclasses|getattribute|call|func|code)__$/;
const MAX_RANGE = 100_000n;

export default defineRule({
  id: 'template/refused-by-sandbox',
  summary: "A template does what Jinja's sandbox forbids",
  severity: 'error',
  ...forEachTemplate((template, { report, salt, target }) => {
    if (!hasTemplateTrait(target.version, 'sandbox')) return;
    const refuse = (at: Expression, what: string, help: string): void => {
      report({
        span: template.span(at),
        severity: template.isCertain(at) ? 'error' : 'warning',
        message: `${salt} renders templates in a sandbox, which refuses ${what}`,
        help,
        topic: 'The Jinja sandbox',
      });
    };
    for (const node of template.expressions('attribute', 'item', 'filter', 'call')) {
      if (node.kind === 'call') {
        const isRange = template.shapeOf(node.callee).origin === 'name:range';
        if (isRange && lengthOfRange(node.args.positional) > MAX_RANGE) {
          refuse(
            node,
            `a range of more than ${String(MAX_RANGE)} items`,
            'use a shorter range, or compute the value in a module',
          );
        }
        continue;
      }
      const key =
        node.kind === 'item'
          ? node.key
          : node.kind === 'filter' && node.filter.name.name === 'attr'
            ? node.filter.args.positional[0]
            : undefined;
      const name = node.kind === 'attribute' ? node.attribute.name : key && nameIn(template.shapeOf(key));
      if (name !== undefined && INTERNAL.test(name)) {
        refuse(
          node,
          `the attribute ${quote(name)}`,
          'use a test such as "is mapping" or "is string", a filter or an operator',
        );
      }
    }
  }),
});

function lengthOfRange(args: readonly Expression[]): bigint {
  const values = args.flatMap((each) => (each.kind === 'constant' && typeof each.value === 'bigint' ? each.value : []));
  if (values.length !== args.length) return 0n;
  const [start = 0n, stop = 0n, step = 1n] = values.length === 1 ? [0n, ...values] : values;
  return step === 0n ? 0n : (stop - start + step - 1n) / step;
}
