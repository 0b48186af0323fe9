import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIGURATION_KEYS, lint, SetupError } from '@salt-lint/core';
import { requestFor } from '@salt-lint/core/testing';
import { rules } from '@salt-lint/rules';
import { Ajv } from 'ajv';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../../test/support/command.ts';
import { configurationSchema } from './schema.ts';

const schema = configurationSchema(rules);
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);

/** The reader only remarks on some mistakes, for the sake of files written for the Python salt-lint. */
function readerAccepts(text) {
  try {
    const { notices } = lint(requestFor(rules, { files: { '.salt-lint': text, 'a.sls': '' } }));
    return !notices.some((notice) => notice.includes('unknown '));
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}

const verdicts = (text) => ({ text, schema: validate(parse(text)), reader: readerAccepts(text) });

it('is the file that the package ships', async () => {
  const filepath = join(ROOT, 'schema', 'salt-lint.schema.json');
  const text = await format(JSON.stringify(schema, null, 2), { ...(await resolveConfig(filepath)), filepath });
  await expect(text).toMatchFileSnapshot(filepath);
});

it('describes each key that the reader knows, and no other', () => {
  expect(Object.keys(schema.properties).sort()).toEqual([...CONFIGURATION_KEYS].sort());
});

it('accepts every rule with every option, as the reader does', () => {
  const settings = rules.map(({ id, severity, options = {} }) => [
    id,
    { severity, ...Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.default])) },
  ]);
  const text = JSON.stringify({ rules: Object.fromEntries(settings) });
  expect(verdicts(text)).toMatchObject({ schema: true, reader: true });
});

it('offers no name under rules or skip_list that the reader refuses', () => {
  const names = Object.keys(schema.properties.rules.properties);
  const skipped = schema.definitions.selector.anyOf[0].enum;
  const text = JSON.stringify({ rules: Object.fromEntries(names.map((name) => [name, 'off'])), skip_list: skipped });
  expect(verdicts(text)).toMatchObject({ schema: true, reader: true });
});

it.each([
  '',
  CONFIGURATION_KEYS.map((key) => `${key}:`).join('\n'),
  /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/configuration.md'), 'utf8'))[1],
  'salt_version: v2019.2.0\npython: "2"',
  'rules: {cloud/unknown-provider: off, custom/mine: {severity: error, anything: true}}',
  'rules: {206: {ignore: "*.jinja"}, formatting: info, cloud: warning}',
  'rules: {cloud/misspelt-option: {allow: tags}}',
  'skip_list: [204, "205", "206,207", 215, jinja]\ntags: formatting\nverbosity: 1',
  'rulesdir: [mine]\nuse_default_rules: true\njson: false\nseverity: true\nstylistic: false',
  'exclude_paths: attic\nextensions: [saltext-vault]',
  'shellcheck: false',
  'shellcheck: /opt/bin/shellcheck-0.9.0',
  'platforms: {"debian:99:x86_64": {like: "debian:12", sh: dash, supported: true, end_of_life: 2040-06-30}}',
  'platforms: {"mine:1:arm64": {lsb_release: {id: Mine, release: 1}, files: {/etc/issue: Mine}, image_names: mine}}',
])('accepts %j, as the reader does', (text) => {
  expect(verdicts(text)).toEqual({ text, schema: true, reader: true });
});

it.each([
  '- a',
  'salt_verison: 3006',
  'colour: blue',
  'salt_version: latest',
  'salt_version: [3006]',
  'python: 4',
  'rules: [a]',
  'rules: {cloud/no-such-rule: off}',
  'rules: {cloud/unknown-provider: fatal}',
  'rules: {cloud/unknown-provider: }',
  'rules: {cloud/unknown-provider: {allow: [a]}}',
  'rules: {cloud/misspelt-option: {allow: [{a: b}]}}',
  'skip_list: [999]',
  'tags: [cloud/no-such-rule]',
  'stylistic: maybe',
  'json: 1',
  'verbosity: high',
  'exclude_paths: [""]',
  'kinds: {a.yml: profile}',
  'baseline: [a]',
  'shellcheck: bin/shellcheck',
  'shellcheck: /bin/sh',
  'platforms: {debian: {like: "debian:12"}}',
  'platforms: {"a:1:b": {sh: dash}}',
  'platforms: {"a:1:b": {like: "debian:12", shell: dash}}',
  'platforms: {"a:1:b": {lsb_release: {id: A}}}',
  'platforms: {"a:1:b": {files: {etc/issue: A}}}',
  'platforms: {"a:1:b": {like: "debian:12", end_of_life: soon}}',
])('refuses %j, as the reader does', (text) => {
  expect(verdicts(text)).toEqual({ text, schema: false, reader: false });
});
