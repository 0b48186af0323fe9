import { defineRule, forEachTemplate, jinjaTextOf, perSource, isOnly, nameIn, type Expression } from '@salt-lint/core';
import { methodCalls, nameOf } from './expressions.ts';
import { PYTHON_2_IDIOMS, python3Severity, runBy, saltOn } from './interpreters.ts';

const BINARY_CODECS = /^(?:base_?64|hex|zlib|bz2|rot_?13|string[-_]escape)$/i;

const convertsText = perSource((source) => /(?:en|de)code|to_bytes/.test(jinjaTextOf(source)));

export default defineRule({
  id: 'template/text-as-bytes',
  summary: 'A template decodes a string or prints bytes, as only Python 2 allows',
  severity: 'error',
  ...forEachTemplate((template, context) => {
    const reading = runBy(3, template, context);
    if (!reading || !convertsText(reading.file.source)) return;
    const report = (at: Expression, isCertain: boolean, outcome: string, help: string, call?: Expression): void => {
      const callee = call?.kind === 'call' ? call.callee : undefined;
      const dot = callee?.kind === 'attribute' ? reading.file.source.text.lastIndexOf('.', callee.attribute.start) : -1;
      context.report({
        span: reading.span(at),
        severity: python3Severity(isCertain && reading.isCertain(at), context),
        message: `${saltOn(3, context)} ${outcome}`,
        help,
        topic: PYTHON_2_IDIOMS,
        fix: call && dot !== -1 ? { edits: [{ start: dot, end: call.end, text: '' }], unsafe: true } : undefined,
      });
    };
    const failing = new Set<Expression>();
    for (const { call, receiver, method } of methodCalls(reading)) {
      if (method.name !== 'encode' && method.name !== 'decode') continue;
      const [codec] = call.args.positional;
      const shape = reading.shapeOf(receiver);
      if (codec && BINARY_CODECS.test(nameIn(reading.shapeOf(codec)) ?? '')) {
        failing.add(call);
        report(
          call,
          true,
          `fails to render this: ${method.name}() takes only text encodings`,
          'use a filter, such as base64_encode or base64_decode',
        );
      } else if (
        method.name === 'decode' &&
        !shape.bytes &&
        (shape.text ?? /^(?:pillar|grains):/.test(shape.origin ?? ''))
      ) {
        report(
          call,
          isOnly(shape, 'text'),
          'fails to render this: a string has no decode()',
          'remove the call, since the value is text already',
          call,
        );
      }
    }
    for (const { subject, shape, macro } of reading.prints()) {
      if (!shape.bytes || macro === 'called' || failing.has(subject)) continue;
      report(
        subject,
        isOnly(shape, 'bytes'),
        `prints ${nameOf(subject)} as b'...', because encode() gives bytes`,
        'print the string without encoding it',
        subject.kind === 'call' && /\.encode\([^()]*\)$/.test(reading.textOf(subject)) ? subject : undefined,
      );
    }
  }),
});
