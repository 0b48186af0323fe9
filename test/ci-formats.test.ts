import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { AWKWARD, AWKWARD_PATH, CLEAN, FAULTY } from './support/ci-trees.ts';
import { makeTree, saltLint } from './support/command.ts';

const report = (format, files, args = []) => saltLint([...args, '--format', format], makeTree(files)).stdout;
const AWKWARD_NAME = ']]> <&" ::x %0A, {0} [a](1) \uFFFD\uFFFD \uFFFD';

/** The elements of a document, which must be well-formed, as `{ tag, text, ...attributes }`. */
function elements(xml, tag) {
  const all = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => all.push({ tag: name, text: '', ...attributes }));
  parser.on('text', (text) => all.length > 0 && (all.at(-1).text += text.trim()));
  parser.write(xml).close();
  return all.filter((element) => element.tag === tag);
}

describe('github', () => {
  /** Reads each line as GitHub's runner does. */
  function commands(text) {
    const decode = (value, codes) => value.replace(codes, decodeURIComponent);
    return text.match(/.+/g).map((line) => {
      const [, name, properties, message] = /^::(\w+) (.*?)::(.*)$/.exec(line);
      const pairs = properties.split(',').map((pair) => /^(\w+)=(.*)$/.exec(pair));
      const values = pairs.map(([, key, value]) => [key, decode(value, /%(?:0D|0A|3A|2C|25)/g)]);
      return { name, ...Object.fromEntries(values), message: decode(message, /%(?:0D|0A|25)/g) };
    });
  }

  it('makes an annotation of each finding', () => {
    expect(commands(report('github', FAULTY))).toEqual([
      {
        name: 'error',
        file: 'cloud.profiles',
        line: '2',
        endLine: '2',
        col: '13',
        endColumn: '16',
        title: 'salt-lint cloud/unknown-provider',
        message: expect.stringMatching(/^cloud.profiles:2:13: .*"metl".*\nhelp: did you mean "metal"\?$/),
      },
      expect.objectContaining({ name: 'warning', line: '5' }),
    ]);
  });

  it('calls a note a notice, and gives no columns for several lines', () => {
    const files = {
      ...CLEAN,
      '.salt-lint': 'rules:\n  cloud/unknown-provider: info\n',
      'cloud.profiles': 'web:\n  provider: no\n    such\n',
    };
    const [annotation] = commands(report('github', files));
    expect(annotation).toMatchObject({ name: 'notice', line: '2', endLine: '3' });
    expect(annotation).not.toHaveProperty('col');
  });

  it('lets no path or message end a command or start another', () => {
    expect(commands(report('github', AWKWARD))).toContainEqual(
      expect.objectContaining({ file: AWKWARD_PATH, message: expect.stringContaining(AWKWARD_NAME) }),
    );
  });

  it('prints nothing for a clean tree, and an error for a failed run', () => {
    expect(report('github', CLEAN)).toBe('');
    expect(report('github', CLEAN, ['nowhere'])).toBe('::error title=salt-lint::nowhere: no such file or folder\n');
  });
});

describe('gitlab', () => {
  const issues = (files) => JSON.parse(report('gitlab', files));

  it('has the fields that GitLab requires', () => {
    expect(issues(FAULTY)).toMatchObject([
      {
        check_name: 'cloud/unknown-provider',
        description: expect.stringContaining('"metl"'),
        severity: 'critical',
        fingerprint: expect.stringMatching(/^[0-9a-f]{64}$/),
        location: { path: 'cloud.profiles', lines: { begin: 2, end: 2 } },
      },
      { check_name: 'cloud/misspelt-option', severity: 'minor' },
    ]);
  });

  it('keeps fingerprints when lines move', () => {
    const moved = { ...FAULTY, 'cloud.profiles': `\n\n${FAULTY['cloud.profiles']}` };
    const [before, after] = [FAULTY, moved].map((files) => issues(files).map(({ fingerprint }) => fingerprint));
    expect(after).toEqual(before);
    expect(new Set(after).size).toBe(2);
  });

  it('keeps awkward paths and messages', () => {
    const [issue] = issues(AWKWARD);
    expect(issue.location.path).toBe(AWKWARD_PATH);
    expect(issue.description).toContain(AWKWARD_NAME);
  });

  it('is an empty list for a clean tree', () => {
    expect(issues(CLEAN)).toEqual([]);
  });
});

describe('junit', () => {
  it('has a suite for each file, and a case for each finding', () => {
    const xml = report('junit', FAULTY);
    expect(elements(xml, 'testsuites')).toMatchObject([{ tests: '3', failures: '2', errors: '0' }]);
    expect(elements(xml, 'testcase').map(({ classname, name }) => `${classname}: ${name}`)).toEqual([
      'cloud.profiles: cloud/unknown-provider at 2:13',
      'cloud.profiles: cloud/misspelt-option at 5:3',
      'cloud.providers: no findings',
    ]);
    expect(elements(xml, 'failure')[0].text).toMatch(/^cloud.profiles:2:13: .*\nhelp: /);
  });

  it.each([
    ['error', { failures: '1', skipped: '1' }],
    ['never', { failures: '2', skipped: '0' }],
  ])('follows --fail-on %s', (severity, counts) => {
    expect(elements(report('junit', FAULTY, ['--fail-on', severity]), 'testsuite')[0]).toMatchObject(counts);
  });

  it('stays well-formed with awkward paths and messages', () => {
    const xml = report('junit', AWKWARD);
    expect(elements(xml, 'testsuite').map(({ name }) => name)).toContain(AWKWARD_PATH);
    const text = expect.stringContaining(`${AWKWARD_NAME} \uFFFD é 😀`);
    expect(elements(xml, 'failure')).toContainEqual(expect.objectContaining({ message: text, text }));
  });

  it('passes for a clean tree, and has an error for a failed run', () => {
    expect(elements(report('junit', CLEAN), 'testsuites')).toMatchObject([{ tests: '2', failures: '0' }]);
    const xml = report('junit', CLEAN, ['nowhere', 'neither']);
    expect(elements(xml, 'testsuites')).toMatchObject([{ errors: '2' }]);
    expect(elements(xml, 'testcase').map(({ name }) => name)).toEqual(['run', 'run (2)']);
  });
});

describe('checkstyle', () => {
  it('lists each file with its findings', () => {
    const xml = report('checkstyle', FAULTY);
    expect(elements(xml, 'file').map(({ name }) => name)).toEqual(['cloud.profiles', 'cloud.providers']);
    expect(elements(xml, 'error')).toMatchObject([
      { line: '2', column: '13', severity: 'error', source: 'salt-lint.cloud/unknown-provider' },
      { line: '5', column: '3', severity: 'warning', message: expect.stringContaining('"ssh_username"') },
    ]);
  });

  it('stays well-formed with awkward paths and messages', () => {
    const xml = report('checkstyle', AWKWARD);
    expect(elements(xml, 'file').map(({ name }) => name)).toContain(AWKWARD_PATH);
    expect(elements(xml, 'error').map(({ message }) => message)).toContainEqual(expect.stringContaining(AWKWARD_NAME));
  });

  it('has no errors for a clean tree', () => {
    const xml = report('checkstyle', CLEAN);
    expect([elements(xml, 'file').length, elements(xml, 'error').length]).toEqual([2, 0]);
  });
});

it.each(['github', 'gitlab', 'junit', 'checkstyle'])('gives what an upgrade brings, and no more, as %s', (format) => {
  const files = { ...FAULTY, 'cloud.providers': CLEAN['cloud.providers'].replace('driver', 'provider') };
  const text = report(format, files, ['upgrade', '--from', '2015.8', '--to', '2017.7']);
  expect(text).toContain('cloud/missing-driver');
  expect(text).not.toContain('metl');
});
