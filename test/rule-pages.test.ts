import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagePathOf } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { describe, expect, it } from 'vitest';
import { exampleUnder } from '../tools/fuzz/corpus.ts';
import { hasShellCheck, makeTree, ROOT, saltLintJson } from './support/command.ts';

/** These faults cannot be written as text; their own tests make them. */
const WITHOUT_EXAMPLES = ['file/bad-encoding', 'file/byte-order-mark', 'file/unreadable', 'script/bad-encoding'];

describe.each(rules)('the page of $id', ({ id, options = {} }) => {
  const page = () => readFileSync(join(ROOT, 'rules', pagePathOf(id)), 'utf8');

  it('starts with the id and describes each option', () => {
    expect(page()).toMatch(new RegExp(`^# ${id}\n\n\\S`));
    for (const name of Object.keys(options)) expect(page().split('## Options')[1]).toContain(`\`${name}\``);
  });

  if (WITHOUT_EXAMPLES.includes(id)) return;

  const shellcheck = id === 'script/shellcheck';
  it.skipIf(shellcheck && !hasShellCheck())(
    'has a wrong example that the rule reports, and a right one that passes',
    () => {
      const wrong = exampleUnder('Wrong', page());
      const right = exampleUnder('Right', page());
      expect(
        saltLintJson(wrong.args ?? [], makeTree(wrong.files), { shellcheck }).findings.map(({ rule }) => rule),
      ).toContain(id);

      // The right example shows only the files, and the command, that differ.
      expect(Object.keys(right.files).length > 0 || right.args !== undefined).toBe(true);
      const renamed =
        Object.keys(right.files).some((path) => !(path in wrong.files)) && /^## Right\n+Instead/m.test(page());
      const { status, findings } = saltLintJson(
        right.args ?? wrong.args ?? [],
        makeTree({ ...(renamed ? {} : wrong.files), ...right.files }),
        { shellcheck },
      );
      expect(findings.filter(({ rule, severity }) => rule === id || severity !== 'info')).toEqual([]);
      expect(status).toBe(0);
    },
  );
});
