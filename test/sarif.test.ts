import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { baseIds } from '../packages/cli/src/formats/ci/sarif-artifacts.ts';
import { AWKWARD, AWKWARD_PATH, CLEAN, FAULTY } from './support/ci-trees.ts';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

// The schema is draft 4, which the ajv that comes with it still reads.
const beside = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
const ajv = new (beside('ajv'))({ schemaId: 'auto', allErrors: true, format: 'full' });
ajv.addMetaSchema(beside('ajv/lib/refs/json-schema-draft-04.json'));
const validate = ajv.compile(beside('./schemas/sarif-2.1.0-rtm.5.json'));

/** Every log that a test looks at is held against the schema first. */
function sarif(args, cwd) {
  const { status, stdout } = saltLint([...args, '--format', 'sarif'], cwd);
  const log = JSON.parse(stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return { status, stdout, ...log.runs[0] };
}

const placeOf = ({ physicalLocation }) => physicalLocation;
const ruleIn = ({ tool }, wanted) => tool.driver.rules.find(({ id }) => id === wanted);
const fingerprintsIn = ({ results }) => results.map(({ partialFingerprints }) => partialFingerprints['saltLint/v1']);

it('places the end of a file on its last line, and names the line breaks that it counts', () => {
  const { results, newlineSequences } = sarif([], makeTree({ 'web.sls': 'vim: [\n' }));
  expect(placeOf(results[0].locations[0]).region).toMatchObject({ startLine: 1 });
  expect(newlineSequences).toEqual(['\r\n', '\n', '\r']);
});

it('gives each finding with its level, place and rule', () => {
  const { status, results, tool, columnKind } = sarif([], makeTree(FAULTY));
  expect([status, columnKind]).toEqual([2, 'utf16CodeUnits']);
  expect(results.map(({ ruleId, ruleIndex, level }) => [ruleId, tool.driver.rules[ruleIndex].id, level])).toEqual([
    ['cloud/unknown-provider', 'cloud/unknown-provider', 'error'],
    ['cloud/misspelt-option', 'cloud/misspelt-option', 'warning'],
  ]);
  expect(placeOf(results[0].locations[0])).toEqual({
    artifactLocation: { uri: 'cloud.profiles', uriBaseId: 'SRCROOT' },
    region: { startLine: 2, startColumn: 13, endLine: 2, endColumn: 17 },
  });
  expect(results[0].message.text).toContain('help: did you mean "metal"?');
});

it("has the rule's page as its help", () => {
  const { help, fullDescription } = ruleIn(sarif([], makeTree(FAULTY)), 'cloud/unknown-provider');
  const page = readFileSync(join(ROOT, 'rules/cloud/unknown-provider.md'), 'utf8');
  expect(help.markdown).toContain(page.slice(page.indexOf('## Wrong')));
  expect(help.text).not.toContain('```');
  expect(fullDescription.text).toContain(page.split('\n')[2].slice(0, 30));
});

it('describes a numbered rule by its page, and a custom rule by its summary', () => {
  const custom = `export default {
    id: 'custom/any', summary: 'Any state file', severity: 'info', tags: [...'abcdefghijklmnopqrstuvwxyz'],
    stateFile: ({ sls }, { report }) => report({ span: sls.file.source.start, message: 'Here is one' }),
  };`;
  const tree = makeTree({ 'a.sls': 'a:\n  test.nop:\n    - name: {{1+ 11}}\n', 'any.mjs': custom });
  const run = sarif(['--custom-rules', 'any.mjs'], tree);
  expect([ruleIn(run, '206'), ruleIn(run, 'custom/any')]).toMatchObject([
    { id: '206', help: { markdown: expect.stringContaining('## Wrong') } },
    { id: 'custom/any', help: { text: 'Any state file' }, defaultConfiguration: { level: 'note' } },
  ]);
  expect(ruleIn(run, 'custom/any').properties.tags).toHaveLength(20);
  expect(placeOf(run.results[0].locations[0]).region).toEqual({
    startLine: 1,
    startColumn: 1,
    endLine: 1,
    endColumn: 3,
  });
});

it('starts with its version, and describes the same rules for every tree', () => {
  const [clean, faulty] = [sarif([], makeTree(CLEAN)), sarif([], makeTree(FAULTY))];
  expect(Object.keys(JSON.parse(clean.stdout))[0]).toBe('version');
  expect(clean.tool).toEqual(faulty.tool);
  const outsideCode = clean.tool.driver.rules.map(({ help }) => help.markdown.replace(/(`+)[^]*?\1/g, ''));
  expect(outsideCode.filter((page) => /<[a-z!/]/i.test(page))).toEqual([]);
});

it('names a file by the place that its link leads to, within the repository', () => {
  const outside = makeTree({ 'b.sls': 'b: \n  test.nop: []\n' });
  const tree = makeTree({ '.git/HEAD': '', 'shared/a.sls': 'a: \n  test.nop: []\n' });
  symlinkSync('shared', join(tree, 'salt'));
  symlinkSync(join(outside, 'b.sls'), join(tree, 'b.sls'));
  const { results } = sarif(['salt/a.sls', 'b.sls'], tree);
  expect(results.map(({ locations }) => placeOf(locations[0]).artifactLocation.uri)).toEqual(['b.sls', 'shared/a.sls']);
});

it.each([
  ['//files/salt states', 'file://files/salt%20states/'],
  ['C:/salt', 'file:///C:/salt/'],
  ['/', 'file:///'],
])('gives the root %s as %s', (root, uri) => {
  expect(baseIds(root)).toEqual({ SRCROOT: { uri } });
});

it('is an empty log for a clean tree', () => {
  expect(sarif([], makeTree(CLEAN))).toMatchObject({
    status: 0,
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
});

it('says that a run failed, and has no list of results if nothing was checked', () => {
  const tree = makeTree(CLEAN);
  const { invocations, results } = sarif(['nowhere'], tree);
  expect([results, sarif(['nowhere', '.'], tree).results]).toEqual([undefined, []]);
  expect(invocations).toEqual([
    {
      executionSuccessful: false,
      toolExecutionNotifications: [
        { descriptor: { id: 'failure' }, level: 'error', message: { text: 'nowhere: no such file or folder' } },
      ],
    },
  ]);
});

it('encodes paths, and keeps placeholders, links and broken characters out of messages', () => {
  const tree = makeTree(AWKWARD);
  const { results, originalUriBaseIds, stdout } = sarif([], tree);
  const [{ message, locations }] = results;
  const uri = new URL(placeOf(locations[0]).artifactLocation.uri, originalUriBaseIds.SRCROOT.uri);
  expect(fileURLToPath(uri)).toBe(join(tree, AWKWARD_PATH));
  expect(message.text).toContain('{{0}} \\[a\\](1) \uFFFD\uFFFD \uFFFD \uFFFF é 😀');
  expect(stdout).not.toMatch(/\\ud800/i);
});

it('counts paths from the top of the repository, and gives others in full', () => {
  const inSubfolder = Object.entries(FAULTY).map(([path, text]) => [path === '.git/HEAD' ? path : `etc/${path}`, text]);
  const tree = makeTree(Object.fromEntries(inSubfolder));
  const artifact = (run) => placeOf(run.results[0].locations[0]).artifactLocation;
  expect(artifact(sarif([], join(tree, 'etc'))).uri).toBe('etc/cloud.profiles');
  expect(fingerprintsIn(sarif([], join(tree, 'etc')))).toEqual(fingerprintsIn(sarif([], tree)));
  const outside = artifact(sarif([tree], makeTree(CLEAN)));
  expect([fileURLToPath(outside.uri), outside.uriBaseId]).toEqual([join(tree, 'etc/cloud.profiles'), undefined]);
});

it('keeps fingerprints when lines move, and tells repeats apart', () => {
  const before = fingerprintsIn(sarif([], makeTree(FAULTY)));
  const moved = { ...FAULTY, 'cloud.profiles': `# Moved.\n\n${FAULTY['cloud.profiles']}mail:\n  provider: metl\n` };
  const after = fingerprintsIn(sarif([], makeTree(moved)));
  expect(after.slice(0, 2)).toEqual(before);
  expect(new Set(after).size).toBe(3);
});

it('relates a finding to its cause, and a cause to what suffers', () => {
  const tree = makeTree({ ...CLEAN, 'cloud.providers': 'metal:\n  driver: saltfy\n' });
  const related = (args) =>
    sarif(args, tree).results[0].relatedLocations.map((each) => [
      placeOf(each).artifactLocation.uri,
      each.message.text,
    ]);
  expect(related(['cloud.profiles'])).toContainEqual(['cloud.providers', 'The cause']);
  expect(related([])).toContainEqual(['cloud.profiles', 'This is affected']);
  const [{ message, relatedLocations }] = sarif(['cloud.profiles'], tree).results;
  expect(message.text).toContain('\ncause: [cloud.providers:2:11](1)');
  expect(relatedLocations[0]).toMatchObject({ id: 1, message: { text: 'The cause' } });
});

describe('fixes', () => {
  function applied(text, replacements) {
    const offset = (line, column) => text.split(/(?<=\n)/, line - 1).join('').length + column - 1;
    return replacements.reduceRight(
      (fixed, { deletedRegion: { startLine, startColumn, endLine, endColumn }, insertedContent }) =>
        fixed.slice(0, offset(startLine, startColumn)) +
        (insertedContent?.text ?? '') +
        fixed.slice(offset(endLine, endColumn)),
      text,
    );
  }

  it.each(['\n', '\r\n'])('do what --fix does (%j)', (lineBreak) => {
    const text = 'db:\n  provider: metal\n  ssh_usernam: root\n'.replaceAll('\n', lineBreak);
    const tree = makeTree({ ...CLEAN, 'cloud.profiles': text });
    const [{ replacements }] = sarif([], tree).results[0].fixes[0].artifactChanges;
    saltLint(['--fix', '--unsafe-fixes'], tree);
    expect(applied(text, replacements)).toBe(readFileSync(join(tree, 'cloud.profiles'), 'utf8'));
    expect(applied(text, replacements)).toContain('ssh_username');
  });

  it('are left out where they would show a secret', () => {
    const tree = makeTree(CLEAN);
    const fixesFor = (key) => {
      writeFileSync(join(tree, 'cloud.profiles'), `db:\n  provider: metal\n  ${key}: 0123456\n`);
      const { results, stdout } = sarif([], tree);
      return [results.length > 0, results.some(({ fixes }) => fixes), stdout.includes('0123456')];
    };
    expect(fixesFor('ssh_username')).toEqual([true, true, true]);
    expect(fixesFor('password')).toEqual([true, false, false]);
  });
});

it('gives what an upgrade brings, to files and to hosts', () => {
  const args = ['upgrade', '--from', '2015.8', '--to', '3007', '--inventory', 'fleet/fleet.json', '.'];
  const run = sarif(args, join(ROOT, 'examples'));
  const { findings } = saltLintJson(args, join(ROOT, 'examples'));
  expect(run.results.map(({ ruleId, properties }) => [ruleId, properties?.hosts])).toEqual(
    findings.map(({ rule, hosts }) => [rule, hosts]),
  );
  expect(findings.some(({ hosts }) => hosts)).toBe(true);
  expect(new Set(fingerprintsIn(run)).size).toBe(findings.length);
});
