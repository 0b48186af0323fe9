import { defineRule, forEachTemplate, hasTemplateTrait, nameIn, quote, type Expression } from '@salt-lint/core';
import { isProbed } from './expressions.ts';

/** Python's own attributes. Another name with underscores may be a key, which the sandbox lets through. */
const INTERNAL =
  /^__(?:class|dict|doc|len|contains|[gs]etitem|delitem|iter|str|repr|add|eq|name|module|globals|builtins|init|mro|bases?|subclasses|getattribute|call|func|code)__$/;
const NOT_OF_MAPPINGS = /^__(?:name|module|globals|builtins|mro|bases?|subclasses|call|func|code|add)__$/;
const MAX_RANGE = 100_000n;

export default defineRule({
  id: 'template/refused-by-sandbox',
  summary: "A template does what Jinja's sandbox forbids",
  severity: 'error',
  ...forEachTemplate((template, { report, salt, target }) => {
    if (!hasTemplateTrait(target.version, 'sandbox')) return;
    const refuse = (at: Expression, what: string, help: string, mayBeKey = false): void => {
      report({
        span: template.span(at),
        severity: template.isCertain(at) && !mayBeKey ? 'error' : 'warning',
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
      // In `a.__class__.__name__`, the first is the cause.
      if (node.kind === 'attribute' && node.object.kind === 'attribute' && INTERNAL.test(node.object.attribute.name)) {
        continue;
      }
      const key =
        node.kind === 'item'
          ? node.key
          : node.kind === 'filter' && node.filter.name.name === 'attr'
            ? node.filter.args.positional[0]
            : undefined;
      const name = node.kind === 'attribute' ? node.attribute.name : key && nameIn(template.shapeOf(key));
      if (name !== undefined && INTERNAL.test(name) && !isProbed(node, template)) {
        // Where there is no such attribute, Jinja falls back on a key.
        const mayBeKey = node.kind !== 'filter' && NOT_OF_MAPPINGS.test(name);
        refuse(
          node,
          `the attribute ${quote(name)}`,
          'use a test such as "is mapping" or "is string", a filter or an operator',
          mayBeKey,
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
