import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import extensions from '../../data/curated/extensions.json' with { type: 'json' };
import { isDeclared, mayHaveReturned, replacementAdvice } from './extensions.ts';
import { argumentAbsence, findModule, functionAbsence, moduleAbsence, moduleHistory, moduleNames } from './modules.ts';
import { targetFor } from './target.ts';

const read = (path) => JSON.parse(readFileSync(new URL(`../../data/${path}`, import.meta.url), 'utf8'));

it.each([
  'curated/daemons',
  'curated/extensions',
  'curated/fixed-issues',
  'curated/python',
  'generated/fixed-issues',
  'generated/daemon-options',
  'generated/imports',
  'generated/modules',
])('%s.json matches its schema', (file) => {
  const validate = new Ajv({ allErrors: true }).compile(read(`formats/${file.replace('/', '-')}.schema.json`));
  validate(read(`${file}.json`));
  expect(validate.errors).toBeNull();
});

it('knows modules by the names that they load under', () => {
  expect(moduleNames('states', '3008.2')).toEqual(expect.arrayContaining(['pip', 'salt', 'ini']));
  expect(findModule('states', 'pip_state', '3006.9')).toBeUndefined();
  expect(findModule('fileserver', 'git', '3006.9')).toBeDefined();
  expect(findModule('states', 'constructor', '3006.9')).toBeUndefined();
});

it('knows renamed, aliased and borrowed functions', () => {
  expect(findModule('modules', 'environ', '3006.9').functions).toContain('setenv');
  expect(findModule('states', 'debconf', '3006.9').functions).toContain('set');
  expect(findModule('states', 'cmd', '3006.9').functions).toContain('watch');
  expect(functionAbsence('states', 'testinfra', 'anything', '3006.9')).toBeUndefined();
});

it('says when a thing went or comes', () => {
  expect(moduleAbsence('pillar', 'reclass', '3008.1')).toEqual({ removedIn: '3008.0', addedIn: '3008.2' });
  expect(moduleAbsence('states', 'nonsense', '3008.1')).toEqual({});
  expect(moduleAbsence('states', 'nonsense', '2015.8.8')).toBeUndefined();
  expect(functionAbsence('modules', 'grains', 'get_or_set_hash', '3006.0')).toEqual({ removedIn: '3005' });
  expect(argumentAbsence('modules', 'mine', 'get', 'expr_form', '3000')).toEqual({ removedIn: '2019.2.0' });
  expect(findModule('states', 'apache_site', '3008.2').strandedBy).toBe('apache.a2ensite');
});

it('tells what becomes of other arguments', () => {
  const others = (version) => findModule('states', 'user', version).signature('present').others;
  expect(['3003', '3004'].map(others)).toEqual(['ignored', 'rejected']);
  expect(findModule('states', 'pkg', '3004').signature('installed').others).toBe('unknown');
});

it('names replacements only for modules that Salt has had', () => {
  const named = Object.values(extensions.packages).flatMap((each) => [each.holds, each.namedFor, each.lacked]);
  const modules = named.flatMap((list) => list?.split(' ') ?? []);
  expect(modules.filter((module) => !moduleHistory(...module.split('.'))?.replacement)).toEqual([]);
  expect(replacementAdvice('states', 'boto_asg')).toContain('"boto3_asg"');
  expect(replacementAdvice('states', 'docker_image')).toContain('did not hold it');
  expect(replacementAdvice('states', 'elasticsearch_index')).toContain('did not hold it');
  expect(replacementAdvice('engines', 'sqs_events')).toContain('"sqs_events_mod"');
  expect(replacementAdvice('returners', 'elasticsearch')).toContain('install saltext-elasticsearch');
});

it('doubts that a module is gone only for a release that was not read', () => {
  const mayBeBack = (label, version) => mayHaveReturned('pillar', 'nacl', { ...targetFor('3008.2'), label, version });
  expect(mayBeBack('3008.5', '3008.2')).toBe(true);
  expect(mayBeBack('3008.5', '3008.5')).toBe(false);
  expect(mayBeBack('3007.99', '3007.14')).toBe(false);
});

it.each([
  ['saltext-vault', 'pillar', 'vault', true],
  ['saltext.mysql', 'states', 'mysql_user', true],
  ['saltext-acmecorp', 'states', 'acmecorp_app', true],
  ['states.npm', 'states', 'npm', true],
  ['states.npm', 'modules', 'npm', false],
  ['saltext-boto3', 'states', 'boto_asg', false],
  ['saltext-boto3', 'states', 'boto3_asg', true],
])('%s declares %s.%s: %s', (written, kind, name, expected) => {
  expect(isDeclared(new Set([written]), kind, name)).toBe(expected);
});
