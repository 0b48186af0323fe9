import { describe, expect, it } from 'vitest';
import { defineRule } from '../engine/rule.ts';
import { applyFixes } from '../source/edits.ts';
import { SourceFile } from '../source/source-file.ts';
import { renderJinja } from '../syntax/jinja/index.ts';
import { STATE_TEMPLATE } from '../workspace/document.ts';
import { suppressionEdit } from './edit.ts';
import { Suppressor } from './matching.ts';

const RULES = [defineRule({ id: 'state/a', summary: '', severity: 'error', tags: ['tidy'] })];

function findingsIn(path, text, rule) {
  const file = new SourceFile(`/tree/${path}`, text);
  return [...text.matchAll(/BAD\d?/g)].map(({ 0: message, index }) => ({
    rule,
    message,
    severity: 'error',
    span: file.span(index, index + 3),
  }));
}

/** Which of the words BAD, BAD1, ... are still reported. */
function heard(path, text, rule = 'state/a') {
  const [unix, windows] = [text, text.replaceAll('\n', '\r\n')].map((each) =>
    new Suppressor(RULES).filter(findingsIn(path, each, rule)).map(({ message }) => message),
  );
  expect(windows).toEqual(unix);
  return unix.join(' ');
}

describe('a comment', () => {
  it.each([
    ['a.sls', 'a: BAD1 # salt-lint disable-line state/a\nb: BAD2\n', 'BAD2'],
    ['a.sls', 'a: BAD1 #salt-lint: disable-line x/y,state/a -- why, state/b', ''],
    ['a.sls', 'a: BAD1 # salt-lint disable-line state/b -- state/a\n', 'BAD1'],
    ['a.sls', 'a: BAD1 # note # salt-lint disable-line state # more\n', ''],
    ['a.sls', 'a: BAD1 # salt-lint disable-line state/*\nb: BAD2 # salt-lint disable-line tidy\n', ''],
    ['a.sls', 'a: BAD1 # salt-lint disable-line\n', ''],
    ['a.sls', '# salt-lint disable-next-line state/a\n# note\n{# more #}\na: BAD1\nb: BAD2\n', 'BAD2'],
    ['a.sls', '# salt-lint disable-next-line state/a\n\na: BAD1\n', 'BAD1'],
    ['a.sls', '# salt-lint disable-next-line state/a\na:\n  b: BAD1\n', 'BAD1'],
    ['a.sls', 'a: BAD1\n# salt-lint disable state/a\nb: BAD2\n# salt-lint enable\nc: BAD3\n', 'BAD1 BAD3'],
    [
      'a.sls',
      '# salt-lint disable state\n# salt-lint enable state/b\na: BAD1\n# salt-lint enable state/a\nb: BAD2',
      'BAD2',
    ],
    ['a.sls', '# salt-lint disable\n# salt-lint enable\na: BAD1\n# salt-lint disable\nb: BAD2\n', 'BAD1'],
    ['a.sls', 'a: BAD1\n# salt-lint disable-file state/a\n# salt-lint enable\nb: BAD2\n', ''],
    ['a.sls', 'a: | # salt-lint disable-line state/a\n  x\n\n  BAD1\nb: BAD2\n', 'BAD2'],
    [
      'a.sls',
      '# salt-lint disable-next-line state/a\n- a: >-\n    x\n{% if y %}\n    BAD1\n{% endif %}\n  b: BAD2\n',
      'BAD2',
    ],
    ['a.sls', '# salt-lint disable-next-line state/a\na: |\n  {{ BAD1 }}\n  {{ BAD2 }}\n{{ BAD3 }}\n', 'BAD3'],
    ['a.sls', 'a: |\n  BAD1 {# salt-lint disable-line state/a #}\n  BAD2\n', 'BAD2'],
    ['a.sls', '{#- salt-lint disable-next-line state/a -#}\n{% set a = [\n BAD1] %}\nb: BAD2\n', 'BAD2'],
    ['a.sls', 'a: {{ "it\'s" }} BAD1 # salt-lint disable-line state/a\n', ''],
    ['a.conf.j2', "it's BAD1 # salt-lint disable-line state/a\n{# salt-lint disable-next-line state/a #}\nBAD2\n", ''],
    ['a.sh', 'echo ${#a} $# BAD1 # salt-lint disable-line state/a\necho BAD2\n', 'BAD2'],
    ['a.sh', '# salt-lint disable-next-line state/a\ncat \\\n <<E\nBAD1\nE\necho BAD2\n', 'BAD2'],
    ['a.sh', 'a=$(\n  # salt-lint disable-next-line state/a\n  BAD1\n)\n', ''],
    ['a.py', 'BAD1  # noqa: E501  # salt-lint disable-line state/a\nBAD2\n', 'BAD2'],
    ['a.sls', '#!py\n# salt-lint disable-next-line state/a\na = """\nBAD1"""\nBAD2\n', 'BAD2'],
  ])('in %s: %j leaves %j', (path, text, left) => {
    expect(heard(path, text)).toBe(left);
  });

  const MARK = 'salt-lint disable-file state/a';
  it.each([
    ['a.sls', `a: "BAD # ${MARK} "\n`],
    ['a.sls', `a: 'BAD\n  # ${MARK}\n  '\n`],
    ['a.sls', `a: |\n  {% if x %}BAD{% endif %}\n  # ${MARK}\n`],
    ['a.sls', `a: BAD#${MARK}\n`],
    ['a.sls', `a: {{ " # ${MARK} " }} BAD\n`],
    ['a.sls', `a: {{ "{# ${MARK} #}" }} BAD\n`],
    ['a.sls', `{% raw %}\na: x{# ${MARK} #} BAD\n{% endraw %}\n`],
    ['a.sls', `{# old:\n# ${MARK}\n#}\na: BAD\n`],
    ['a.sls', `# write "# ${MARK}" here\na: BAD\n`],
    ['a.sh', `echo " # ${MARK} " ' # ${MARK} ' BAD\n`],
    ['a.sh', `cat <<'E'\n# ${MARK}\nE\nBAD\n`],
    ['a.py', `"""\n# ${MARK}\n{# ${MARK} #}\n"""\nBAD\n`],
  ])('is none in %s: %j', (path, text) => {
    expect(heard(path, text)).toBe('BAD');
  });
});

it.each([
  ['206', 'a: BAD # noqa: 206\n', ''],
  ['206', 'a: BAD # noqa 202 206\n', ''],
  ['206', 'a: BAD # noqa: 206, 202\n', ''],
  ['206', 'a: BAD # noqa: 202,206\n', ''],
  ['206', 'a: BAD {# noqa: 206 #}\n', ''],
  ['206', 'a: |\n  BAD1 # noqa: 206\n  BAD2\n', 'BAD2'],
  ['206', 'a: | # noqa: 206\n  BAD\n', ''],
  ['206', 'a: BAD # noqa\n', 'BAD'],
  ['206', 'a: BAD # noqa: E206 2060 jinja 202\n', 'BAD'],
  ['206', '# noqa: 206\na: BAD\n', 'BAD'],
  ['219', 'a:\n  b.c:\n    - context: # noqa: 219\n      BAD1: x\n    - defaults:\n      BAD2: x\n', 'BAD2'],
  ['901', 'a: # noqa: 901\n  cmd.run:\n    - BAD1\nb:\n  cmd.run:\n    - BAD2\n', 'BAD2'],
])('noqa for %s in %j leaves %j', (rule, text, left) => {
  expect(heard('a.sls', text, rule)).toBe(left);
});

describe('the edit that suppresses a finding', () => {
  function edited(path, text, extent, rule = 'state/a') {
    const edit = suppressionEdit(findingsIn(path, text, rule)[0], extent);
    if (!edit) return undefined;
    const after = text.slice(0, edit.start) + edit.text + text.slice(edit.end);
    expect(heard(path, after.replaceAll('\r', ''), rule)).toBe('');
    return after;
  }
  const spelt = (text, rule = 'state/a') =>
    text.replace('NEXT', `salt-lint disable-next-line ${rule}`).replace('FILE', `salt-lint disable-file ${rule}`);

  it.each([
    ['a.sls', 'a:\n  b: BAD', 'a:\n  # NEXT\n  b: BAD'],
    ['a.sls', 'a:\n  - b: |\n      x\n      BAD\n', 'a:\n  # NEXT\n  - b: |\n      x\n      BAD\n'],
    ['a.sls', 'a: |\n  x\n  {{ BAD }}\n', '# NEXT\na: |\n  x\n  {{ BAD }}\n'],
    ['a.sls', 'a: one\n  BAD\n', '# NEXT\na: one\n  BAD\n'],
    ['a.sls', 'a: "one\nBAD"\n', '# NEXT\na: "one\nBAD"\n'],
    ['a.sls', 'a: {{ f(\n BAD) }}\n', '# NEXT\na: {{ f(\n BAD) }}\n'],
    ['a.sls', '{% raw %}\n{{ a }}: BAD\n{% endraw %}\n', '{% raw %}\n# NEXT\n{{ a }}: BAD\n{% endraw %}\n'],
    [
      'a.sls',
      '# salt-lint disable-next-line x/y -- why\na: BAD\n',
      '# salt-lint disable-next-line x/y, state/a -- why\na: BAD\n',
    ],
    ['a.sls', 'a: BAD {# salt-lint disable-line 206 #}\n', 'a: BAD {# salt-lint disable-line 206, state/a #}\n'],
    ['a.sls', '#!jinja|BAD\na: b\n', '#!jinja|BAD\n# FILE\na: b\n'],
    ['a.sh', 'f() {\n\tcurl \\\n\t  BAD\n}\n', 'f() {\n\t# NEXT\n\tcurl \\\n\t  BAD\n}\n'],
    ['a.sh', 'cat <<-E\n\tBAD\nE\n', '# NEXT\ncat <<-E\n\tBAD\nE\n'],
    ['a.sh', 'echo "a\nBAD"\n', '# NEXT\necho "a\nBAD"\n'],
    ['a.py', 'if a and \\\n  BAD: pass\n', '# NEXT\nif a and \\\n  BAD: pass\n'],
    ['a.py', 'def f():\n    return """\nBAD"""\n', 'def f():\n    # NEXT\n    return """\nBAD"""\n'],
  ])('in %s: %j', (path, before, after) => {
    expect(edited(path, before, 'line')).toBe(spelt(after));
    expect(edited(path, before.replaceAll('\n', '\r\n'), 'line')).toBe(spelt(after).replaceAll('\n', '\r\n'));
  });

  it.each([
    ['a.sh', '#!/bin/sh\nBAD\n', '#!/bin/sh\n# FILE\nBAD\n'],
    ['a.sh', '#!/bin/BAD', '#!/bin/BAD\n# FILE\n'],
    ['a.py', '#!/usr/bin/python\n# coding: utf-8\nBAD\n', '#!/usr/bin/python\n# coding: utf-8\n# FILE\nBAD\n'],
    ['a.sls', '# salt-lint disable-file 206\na: BAD\n', '# salt-lint disable-file 206, state/a\na: BAD\n'],
    ['a.json', '{"a": "BAD"}\n', undefined],
  ])('for the whole of %s: %j', (path, before, after) => {
    expect(edited(path, before, 'file')).toBe(after && spelt(after));
  });

  it('writes no Jinja into a file that Salt reads as it is', () => {
    const text = 'a:\n  userdata: "{{ x }}"\n  b: BAD\n';
    expect(edited('providers.conf', text, 'line', 'cloud/a')).toBe(
      spelt(text.replace('  b', '  # NEXT\n  b'), 'cloud/a'),
    );
  });

  it.each([
    ['a.conf.j2', '\n\nserver {\n    listen {{ "BAD" }};\n}\n'],
    ['files/nginx.conf', 'a\n  {{ "BAD" }}\n'],
    ['files/pod.yaml', 'a:\n  b: {{ "BAD" }}\n'],
    ['files/run.sh', '#!/bin/sh\necho {{ "BAD" }}\n'],
    ['a.j2', 'a\n  {%- if "BAD" %}b{% endif %}\n'],
    ['a.j2', 'a{% if 1 -%}\n  BAD{% endif %}\n'],
    ['a.j2', 'a\n{% raw %}\n{{ BAD }}\n{% endraw %}\n'],
    ['a.sls', '{%- if "BAD" -%}\na: b\n{% endif %}\n'],
    ['a.sls', '{% set a %}\nBAD\n{% endset %}\nb: {{ a | length }}\n'],
    ['a.sls', '#!jinja|json\n{"a":\n  "BAD"}\n'],
  ])('leaves what %s prints as it was: %j', (path, text) => {
    const printed = (template) => renderJinja(template, STATE_TEMPLATE).renderings.map((each) => each.text);
    expect(printed(text)).toHaveLength(1);
    for (const extent of ['line', 'file']) {
      const edit = suppressionEdit(findingsIn(path, text, 'jinja/a')[0], extent);
      const after = applyFixes(text, [{ edits: [edit] }]).text;
      expect(printed(after)).toEqual(printed(text));
      expect(heard(path, after, 'jinja/a')).toBe('');
    }
  });
});
