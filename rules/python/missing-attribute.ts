import {
  defineRule,
  groupBy,
  missingName,
  type CustomCode,
  type Edit,
  type MissingName,
  type Reference,
  type Target,
} from '@salt-lint/core';
import { wordMissingName } from './wording.ts';

interface Use {
  readonly reference: Reference;
  readonly missing: MissingName;
}

export default defineRule({
  id: 'python/missing-attribute',
  summary: 'Custom Python uses a function or class that its module has lost',
  severity: 'error',
  customCode(code, { report, salt, target }) {
    const uses = code.python.references.flatMap((reference) => {
      const missing = code.missingAttribute(reference);
      return missing ? { reference, missing } : [];
    });
    const movable = uses.filter((use) => hasOnlyMoved(use, target));
    // One fix serves the whole file, since the uses share the imports that it adds.
    const fix = { edits: editsToMove(movable, code) };
    for (const [use, ...others] of groupBy(uses, ({ missing }) => missing.name).values()) {
      const wording = wordMissingName(use.missing, salt);
      const where = others.length === 0 ? 'this raises' : `its ${others.length + 1} uses here raise`;
      report({
        ...wording,
        span: use.reference.span,
        message: `${wording.message}, so ${where} AttributeError`,
        fix: movable.includes(use) ? fix : undefined,
      });
    }
  },
});

/** A function of `salt.utils` that kept its name, written in full in a file that imports Salt at its top. */
function hasOnlyMoved({ reference, missing: { name, successor } }: Use, target: Target): boolean {
  return (
    reference.written === name &&
    /^salt\.utils\.\w+$/.test(name) &&
    successor?.startsWith('salt.utils.') === true &&
    successor.endsWith(name.slice(name.lastIndexOf('.'))) &&
    missingName(successor, target) === undefined &&
    importLineOf(reference) !== undefined
  );
}

function editsToMove(uses: readonly Use[], { python }: CustomCode): Edit[] {
  const end = uses[0] && importLineOf(uses[0].reference);
  if (end === undefined) return [];
  const homes = new Set(uses.map(({ missing }) => missing.successor?.replace(/\.\w+$/, '')));
  const imported = python.imports.filter(({ span, name }) => span.file.text.endsWith(`\nimport ${name}`, span.end));
  const added = [...homes].filter((home) => !imported.some(({ name }) => name === home)).sort();
  return [
    { start: end, end, text: added.map((home = '') => `\nimport ${home}`).join('') },
    ...uses.map(({ reference: { span }, missing }) => ({
      start: span.start,
      end: span.end,
      text: missing.successor ?? '',
    })),
  ];
}

/** Where the first unindented, one-line `import salt...` ends. */
function importLineOf({ origins, span: { file } }: Reference): number | undefined {
  return origins
    .map(({ span }) => file.lineRange(file.position(span.start).line))
    .find(({ start, end }) => /^import [\w., ]+(?:#.*)?$/.test(file.text.slice(start, end)))?.end;
}
