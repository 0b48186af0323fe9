import { defineRule, forEachTemplate, type Fix, type TemplateReading } from '@salt-lint/core';
import { insert, methodCalls, type MethodCall } from './expressions.ts';
import { PYTHON_2_IDIOMS, python3Severity, runBy, saltOn } from './interpreters.ts';

export default defineRule({
  id: 'template/removed-dict-method',
  summary: 'A template calls iteritems, has_key or another method that Python 3 lacks',
  severity: 'error',
  ...forEachTemplate(
    (template, context) => {
      const reading = runBy(3, template, context);
      if (!reading) return;
      const probed = new Set(
        Array.from(reading.expressions('test'), ({ operand }) =>
          operand.kind === 'attribute' ? operand.attribute.name : '',
        ),
      );
      for (const found of methodCalls(reading)) {
        const { call, method } = found;
        const replacement = /^(?:iter|view)(items|keys|values)$/.exec(method.name)?.[1];
        if ((replacement === undefined && method.name !== 'has_key') || probed.has(method.name)) continue;
        context.report({
          span: reading.span(method),
          severity: python3Severity(reading.isCertain(call), context),
          message: `${saltOn(3, context)} fails to render this: a mapping has no ${method.name}()`,
          help:
            replacement === undefined ? 'write KEY in MAPPING' : `use ${replacement}(), which works on every release`,
          topic: PYTHON_2_IDIOMS,
          fix: replacement === undefined ? asMembership(found, reading) : renamed(found, replacement, reading),
        });
      }
    },
    ({ expression }) => expression.kind === 'attribute' && /^(?:iter|view|has_key)/.test(expression.attribute.name),
  ),
});

/** The new method gives no iterator, so it does as well only for what goes through it once. */
function renamed({ call, method }: MethodCall, replacement: string, template: TemplateReading): Fix {
  const { text } = template.file.source;
  const rename = { start: method.start, end: method.end, text: replacement };
  const before = text.slice(Math.max(0, call.start - 20), call.start);
  const after = text.slice(call.end, call.end + 20);
  const next = '.next()';
  if (after.startsWith(next)) {
    return {
      edits: [insert(call.start, '('), rename, { start: call.end, end: call.end + next.length, text: ' | first)' }],
    };
  }
  const isConsumed =
    /^\s*\|/.test(after) ||
    (/(?:\bin\s+|(?:\bdict|\.(?:join|extend|update))\(\s*)$/.test(before) && !/^\s*[.[]/.test(after));
  return { edits: [rename], unsafe: !isConsumed };
}

function asMembership({ call, method }: MethodCall, template: TemplateReading): Fix | undefined {
  const [key, ...others] = call.args.positional;
  const dot = template.file.source.text.lastIndexOf('.', method.start);
  if (!key || others.length > 0) return undefined;
  const written = template.textOf(key);
  const isSimple = ['name', 'constant', 'attribute', 'item', 'call', 'filter'].includes(key.kind);
  const { text } = template.file.source;
  const standsAlone =
    /(?:\b(?:if|elif|and|or|not)\s+|\{\{-?\s*)$/.test(text.slice(Math.max(0, call.start - 20), call.start)) &&
    /^\s*(?:-?%\}|-?\}\}|(?:and|or|else)\b)/.test(text.slice(call.end, call.end + 20));
  return {
    edits: [
      insert(call.start, `${standsAlone ? '' : '('}${isSimple ? written : `(${written})`} in `),
      { start: dot, end: call.end, text: standsAlone ? '' : ')' },
    ],
  };
}
