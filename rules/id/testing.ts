import assert from 'node:assert/strict';
import { idReport, type HostFinding, type Rule, type Severity } from '@salt-lint/core';
import { requestFor, type Files } from '@salt-lint/core/testing';
import { it } from 'vitest';

export interface FleetScenario {
  readonly hosts: readonly object[] | string;
  /** Defaults to 3006.8. */
  readonly version?: string;
  /** Makes it an upgrade from this release to `version`. */
  readonly from?: string;
  readonly files?: Files;
}

interface FleetCases {
  readonly valid: Readonly<Record<string, FleetScenario>>;
  /** Each finding that the rule must give, in order: its severity, and a part of its message. */
  readonly invalid: Readonly<
    Record<string, FleetScenario & { readonly findings: readonly (readonly [Severity, string])[] }>
  >;
}

/** A Debian host, whose FQDN is only in its hosts file. */
export function debian(hostname: string, others: object = {}): object {
  const fqdn = `${hostname}.example.com`;
  return {
    hostname,
    fqdn,
    etcHostname: `${hostname}\n`,
    etcHosts: `127.0.0.1 localhost\n127.0.1.1 ${fqdn} ${hostname}\n`,
    ...others,
  };
}

export function nameless(others: object = {}): object {
  return { hostname: 'localhost', fqdn: 'localhost', addresses: ['127.0.0.1', '10.0.0.5'], ...others };
}

export function testFleetRule(rule: Rule, { valid, invalid }: FleetCases): void {
  for (const [name, scenario] of Object.entries(valid)) {
    it(`accepts ${name}`, () => {
      assert.deepEqual(
        findingsOn(rule, scenario).map(({ message }) => message),
        [],
      );
    });
  }
  for (const [name, scenario] of Object.entries(invalid)) {
    it(`reports ${name}`, () => {
      const actual = findingsOn(rule, scenario).map(({ severity, message, heading }, index) => {
        assert.doesNotMatch(`${message} / ${heading}`, /undefined|\[object| {2}|\n/);
        const part = scenario.findings[index]?.[1];
        return [severity, part && message.includes(part) ? part : message];
      });
      assert.notEqual(actual.length, 0);
      assert.deepEqual(actual, scenario.findings);
    });
  }
}

function findingsOn(
  rule: Rule,
  { hosts, version = '3006.8', from, files = {} }: FleetScenario,
): readonly HostFinding[] {
  const text = typeof hosts === 'string' ? hosts : JSON.stringify({ format: 1, hosts });
  const { findings, failures } = idReport({
    ...requestFor([rule], { files }),
    inventory: [{ path: '/fleet.json', read: () => new TextEncoder().encode(text) }],
    ...(from === undefined ? { saltVersion: version } : { from, to: version }),
  });
  assert.deepEqual(failures, []);
  return findings;
}
