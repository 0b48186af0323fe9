import {
  defineRule,
  describe,
  isScalar,
  joinWords,
  nearestName,
  pathName,
  quote,
  violationsOf,
  valueOf,
  type Block,
  type CloudConfig,
  type Violation,
} from '@salt-lint/core';
import { quoteValue } from '../fixes.ts';
import { blockName, didYouMean } from '../wording.ts';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'True or False',
  integer: 'a whole number',
  number: 'a number',
  object: 'a mapping',
  string: 'a string',
};

export default defineRule({
  id: 'cloud/invalid-value',
  summary: 'A value has the wrong type or shape for its option',
  severity: 'warning',
  cloud(config, { report }) {
    for (const block of config.blocks()) {
      for (const violation of violationsOf(block)) {
        const { value, path, isItem, schema } = violation;
        const fate =
          value.kind === 'null' && path.length === 1 && !isItem ? fateOfEmpty(violation, block, config) : 'used';
        if (fate === 'ignored') continue;
        const subject = `${isItem ? 'An item of ' : ''}${pathName(path)} in ${blockName(block)}`;
        const consequence = schema.consequence ?? countsAsTrue(violation);
        report({
          // A nested block starts on the line below its key, and an empty value has no text to point at.
          span:
            isItem || (isScalar(value) && value.kind !== 'null') ? value.span : (path.at(-1)?.key.span ?? value.span),
          severity: schema.certain && fate === 'used' ? 'error' : 'warning',
          variety: violation.keyword,
          message: `${subject} ${complaint(violation)}${consequence === undefined ? '' : `; ${consequence}`}`,
          help: wayOut(violation),
          fix: needsQuotes(violation) ? quoteValue(value) : undefined,
        });
      }
    }
  },
});

/** An option with nothing under it does harm only to a VM that ends up with it. */
function fateOfEmpty(
  { value, path: [option] }: Violation,
  { level, settings }: Block,
  config: CloudConfig,
): 'used' | 'overridden' | 'ignored' {
  const name = option?.name ?? '';
  const isGlobal = level === 'global';
  if (!isGlobal && (level !== 'provider' || config.behaviour.looksUpProviderByAlias)) return 'used';
  // Only the cloud file itself is copied into a VM. In the other global files, Salt takes it as not set.
  if (isGlobal && valueOf(config.files.globals.main, name) !== value) return 'ignored';
  const machines = config.machines().filter(({ provider }) => isGlobal || provider?.own === settings);
  const isUsed = machines.some((machine) => valueOf(machine.settings, name) === value);
  return isUsed || (machines.length === 0 && !isGlobal) ? 'used' : 'overridden';
}

function complaint({ keyword, params, schema, value }: Violation): string {
  if (keyword === 'required') return `needs ${String(params.missingProperty)}`;
  const expected: Readonly<Record<string, () => string>> = {
    type: () =>
      joinWords(
        typesOf(schema).flatMap((type) => TYPE_NAMES[type] ?? []),
        'or',
      ),
    enum: () => joinWords(allowedValues(params), 'or'),
    const: () => String(params.allowedValue),
    minimum: () => `at least ${String(params.limit)}`,
    maximum: () => `at most ${String(params.limit)}`,
  };
  return `must be ${expected[keyword]?.() ?? schema.title ?? 'of another form'}, but is ${describe(value)}`;
}

function countsAsTrue({ schema, value }: Violation): string | undefined {
  const readsAsFalse = value.kind === 'string' && /^(?:false|no|n|off|0)$/i.test(value.value);
  return readsAsFalse && typesOf(schema).includes('boolean') ? 'any text counts as true' : undefined;
}

function needsQuotes({ keyword, schema, value }: Violation): boolean {
  return keyword === 'type' && typesOf(schema).includes('string') && ['integer', 'float', 'date'].includes(value.kind);
}

function wayOut(violation: Violation): string | undefined {
  const { keyword, params, schema, value } = violation;
  if (keyword === 'enum' && value.kind === 'string') return didYouMean(nearestName(value.value, allowedValues(params)));
  if (keyword === 'required' && value.kind === 'mapping') {
    const slip = nearestName(String(params.missingProperty), value.entries.keys());
    return slip && `rename ${quote(slip)} to ${quote(String(params.missingProperty))}`;
  }
  if (keyword !== 'type') return undefined;
  const types = typesOf(schema);
  if (needsQuotes(violation)) {
    return 'put it in quotes';
  }
  if (types.includes('object') && value.kind === 'null') return 'indent its keys under it, or remove it';
  if (types.includes('boolean') && value.kind === 'string') return 'write True or False, without quotes';
  if (types.includes('object') && value.kind === 'list') {
    return 'write "key: value" lines, with no dashes and with a space after each colon';
  }
  if (types.includes('array') && value.kind !== 'null') return 'make it a list, with a dash before each item';
  return value.kind === 'boolean' && types.includes('string') ? 'if it is meant as text, put it in quotes' : undefined;
}

function typesOf({ type }: Violation['schema']): readonly string[] {
  return typeof type === 'string' ? [type] : (type ?? []);
}

function allowedValues({ allowedValues: values }: Violation['params']): string[] {
  return (values as readonly (string | number | boolean | null)[])
    .filter((value) => value !== null && value !== '')
    .map(String);
}
