import changes from '../../data/faults/changes.json' with { type: 'json' };
import constraints from '../../data/faults/constraints.json' with { type: 'json' };
import regressions from '../../data/faults/regressions.json' with { type: 'json' };
import vmNames from '../../data/faults/vm-names.json' with { type: 'json' };
import type { Severity } from '../severity.ts';
import type { Python } from './target.ts';
import { inRange, type Version, type VersionRange } from './version.ts';

// `data/formats/faults.schema.json` describes each field.

export type Fact =
  | 'deploys'
  | 'createdFromProfile'
  | 'createdFromMap'
  | 'usesBundledScript'
  | 'cloudFileOnlyComments'
  | 'profileOverridesProviderMapping';

export type Level = 'effective' | 'provider' | 'profile' | 'global';
type Literal = string | number | boolean;

export interface SettingTest {
  readonly setting: string;
  readonly in?: Level;
  readonly is?: 'set' | 'unset' | 'truthy' | 'falsy' | 'string' | 'list' | 'mapping' | 'number' | 'boolean';
  readonly equals?: Literal;
  readonly oneOf?: readonly Literal[];
  readonly matches?: string;
  readonly someItem?: Condition;
  readonly someKey?: string;
}

export type Condition =
  | SettingTest
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition }
  | { readonly fact: Fact };

export interface Fault {
  readonly id: string;
  readonly drivers?: readonly string[];
  readonly releases: VersionRange;
  readonly python?: Python;
  readonly subject: 'vm' | 'provider' | 'global';
  readonly when?: Condition;
  readonly at: readonly string[];
  readonly severity: Severity;
  readonly result: string;
  readonly wayOut: string;
  readonly source: string;
}

export interface VmNameRule {
  readonly when?: Condition;
  readonly pattern: string;
  readonly expected: string;
  readonly severity: Severity;
  readonly source: string;
}

const FAULT_LISTS = { changes, constraints, regressions };

export function faultsOn(version: Version, list: keyof typeof FAULT_LISTS): Fault[] {
  return (FAULT_LISTS[list].faults as readonly Fault[]).filter(({ releases }) => inRange(version, releases));
}

export function vmNameRules(driver: string, version: Version): VmNameRule[] {
  return vmNames.rules.filter(
    ({ drivers, releases }) => drivers.includes(driver) && inRange(version, releases),
  ) as VmNameRule[];
}
