import {
  builtinSuccessor,
  defineRule,
  groupBy,
  quote,
  runsOnlyOn,
  type CustomCode,
  type OldSyntax,
  type Problem,
} from '@salt-lint/core';
import { iteratorFix } from './iterator-fix.ts';

const SYNTAX: Readonly<Record<OldSyntax, readonly [what: string, instead: string]>> = {
  print: ['print as a statement', 'print(...)'],
  exec: ['exec as a statement', 'exec(...)'],
  'except-comma': ['"except Error, name"', '"except Error as name"'],
  'raise-comma': ['"raise Error, message"', '"raise Error(message)"'],
  octal: ['an octal number with a bare 0', '0o before the digits'],
  long: ['a number that ends in L', 'the number without it'],
  'not-equal': ['the operator <>', '!='],
  backticks: ['an expression in backticks', 'repr(...)'],
  ur: ['a string that starts with ur', 'r alone'],
};

/** The methods that dictionaries lost, each with the one to call instead. */
const METHODS = new Map([
  ['iteritems', 'items'],
  ['iterkeys', 'keys'],
  ['itervalues', 'values'],
  ['viewitems', 'items'],
  ['viewkeys', 'keys'],
  ['viewvalues', 'values'],
  ['has_key', undefined],
]);

export default defineRule({
  id: 'python/python2-only',
  summary: 'Custom code works only on Python 2, and the release runs on Python 3',
  severity: 'error',
  customCode(code, { report, salt, target }) {
    if (!runsOnlyOn(3, target)) return;
    for (const problem of [...oldSyntax(code), ...oldBuiltins(code), ...oldMethods(code)]) {
      report({
        ...problem,
        message: `${salt} runs on Python 3, ${problem.message}`,
        topic: 'custom code needs Python 2',
      });
    }
  },
});

function oldSyntax({ python }: CustomCode): Problem[] {
  return python.oldSyntax.map(({ kind, span }) => {
    const { start, end, file } = span;
    const text = {
      octal: `0o${file.text.slice(start + 1, end)}`,
      'not-equal': '!=',
      'except-comma': file.text[end] === ' ' ? ' as' : ' as ',
    }[kind as string];
    return {
      span,
      message: `where ${SYNTAX[kind][0]} is a syntax error, so this file does not load`,
      help: `write ${SYNTAX[kind][1]}`,
      fix: text === undefined ? undefined : { edits: [{ start, end, text }] },
    };
  });
}

function oldBuiltins(code: CustomCode): Problem[] {
  const { references, bound } = code.python;
  if (bound.has('*')) return [];
  const uses = groupBy(references, ({ written, surroundings }) => {
    const isMissing = builtinSuccessor(written) !== undefined && !bound.has(written);
    return isMissing && code.wouldRaise(surroundings, 'NameError') ? written : undefined;
  });
  return Array.from(uses, ([name, [{ span }]]) => {
    const successor = builtinSuccessor(name) ?? '';
    return {
      span,
      message: `which has no ${quote(name)}, so each use of it raises NameError`,
      help: successor === '' ? 'compare with the operators instead' : `use ${successor}`,
    };
  });
}

function oldMethods(code: CustomCode): Problem[] {
  const { methodCalls, bound } = code.python;
  return methodCalls.flatMap(({ name, span, call, surroundings }) => {
    if (!METHODS.has(name) || bound.has(name) || !code.wouldRaise(surroundings, 'AttributeError')) return [];
    const text = METHODS.get(name);
    // `six.iteritems(mapping)` has an argument.
    if (text !== undefined && call.argumentsEnd !== undefined) return [];
    return {
      span,
      message: `where a dictionary has no ${quote(name)}, so this raises AttributeError`,
      help: text === undefined ? 'write "key in mapping"' : `call ${text}()`,
      fix: text === undefined ? undefined : iteratorFix(span, text),
    };
  });
}
