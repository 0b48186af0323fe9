import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { inRange, parseRange } from '../../src/knowledge/version.ts';
import faultsSchema from '../formats/faults.schema.json' with { type: 'json' };
import vmNamesSchema from '../formats/vm-names.schema.json' with { type: 'json' };
import changes from './changes.json' with { type: 'json' };
import constraints from './constraints.json' with { type: 'json' };
import regressions from './regressions.json' with { type: 'json' };
import vmNames from './vm-names.json' with { type: 'json' };

interface Example {
  version: string;
  from?: string;
  missVersion?: string;
  hit: Record<string, string>;
  miss?: Record<string, string>;
}

const ajv = new Ajv({ schemas: [faultsSchema, vmNamesSchema], allErrors: true });
const faults = [...regressions.faults, ...constraints.faults, ...changes.faults];
const examplesText = readFileSync(new URL('examples.yaml', import.meta.url), 'utf8');
const examples = parse(examplesText, { maxAliasCount: -1 }) as Record<string, Example>;

function patternsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    key === 'matches' || key === 'someKey' ? [String(child)] : patternsIn(child),
  );
}

describe('the fault data', () => {
  it.each([
    ['regressions', faultsSchema.$id, regressions],
    ['constraints', faultsSchema.$id, constraints],
    ['changes', faultsSchema.$id, changes],
    ['vm-names', vmNamesSchema.$id, vmNames],
  ])('%s.json fits its schema', (_name, schema, data) => {
    ajv.validate(schema, data);
    expect(ajv.errors).toBeNull();
  });

  it('has unique ids, and one example for each', () => {
    expect(faults.map(({ id }) => id).sort()).toEqual(Object.keys(examples).sort());
  });

  it('has ranges that parse and hold a version', () => {
    for (const { releases } of [...faults, ...vmNames.rules]) {
      for (const { from } of parseRange(releases)) expect(inRange(from ?? '0', releases), releases).toBe(true);
    }
  });

  it('has patterns that compile', () => {
    for (const pattern of patternsIn([faults, vmNames])) expect(() => new RegExp(pattern)).not.toThrow();
  });
});

describe.each(faults)('$id', (fault) => {
  it('uses only the placeholders that will be filled', () => {
    const allowed = ['{subject}'];
    if (JSON.stringify(fault).includes('"profileOverridesProviderMapping"')) allowed.push('{setting}');
    expect(allowed).toEqual(expect.arrayContaining(`${fault.result} ${fault.wayOut}`.match(/\{\w+\}/g) ?? []));
    if (fault.subject !== 'global') expect(fault.result).toContain('{subject}');
  });

  it('has an example on each side', () => {
    const { version, from, missVersion, hit, miss } = examples[fault.id];
    expect(inRange(version, fault.releases)).toBe(true);
    expect(miss ?? missVersion).toBeDefined();
    expect(miss).not.toEqual(hit);
    expect(from !== undefined).toBe(changes.faults.some(({ id }) => id === fault.id));
    for (const outside of [from, missVersion]) {
      if (outside !== undefined) expect(inRange(outside, fault.releases)).toBe(false);
    }
  });
});

describe('VM names', () => {
  it.each([
    ['gce', 'Web-1'],
    ['gce', 'web-'],
    ['linode', 'db'],
    ['linode', 'web.example.com'],
    ['openstack', 'web 1'],
    ['joyent', 'web_1'],
    ['gogrid', 'a'.repeat(21)],
    ['azurearm', 'web_1'],
    ['vmware', 'web_1.example.com'],
  ])('%s takes "web-1" but not "%s"', (driver, name) => {
    const rules = vmNames.rules.filter((rule) => rule.drivers.includes(driver) && inRange('3006.8', rule.releases));
    expect(rules).not.toHaveLength(0);
    for (const { pattern } of rules) {
      expect('web-1').toMatch(new RegExp(pattern));
      expect(name).not.toMatch(new RegExp(pattern));
    }
  });
});
