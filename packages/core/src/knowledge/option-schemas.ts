import azurearm from '../../data/options/azurearm.json' with { type: 'json' };
import digitalocean from '../../data/options/digitalocean.json' with { type: 'json' };
import ec2 from '../../data/options/ec2.json' with { type: 'json' };
import gce from '../../data/options/gce.json' with { type: 'json' };
import hetzner from '../../data/options/hetzner.json' with { type: 'json' };
import linode from '../../data/options/linode.json' with { type: 'json' };
import openstackLibcloud from '../../data/options/openstack-libcloud.json' with { type: 'json' };
import openstack from '../../data/options/openstack.json' with { type: 'json' };
import proxmox from '../../data/options/proxmox.json' with { type: 'json' };
import saltify from '../../data/options/saltify.json' with { type: 'json' };
import shared from '../../data/options/shared.json' with { type: 'json' };
import vmware from '../../data/options/vmware.json' with { type: 'json' };
import vultr from '../../data/options/vultr.json' with { type: 'json' };
import { driverHistory } from './drivers.ts';
import { inRange, type Version } from './version.ts';

/** The part of JSON Schema that we read ourselves, with our own four keywords. */
export interface OptionSchema {
  readonly title?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly properties?: Readonly<Record<string, OptionSchema>>;
  readonly additionalProperties?: OptionSchema;
  readonly required?: readonly string[];
  readonly items?: OptionSchema;
  readonly definitions?: Readonly<Record<string, OptionSchema>>;
  readonly $ref?: string;
  /** A value that does not fit makes Salt fail, or is dropped, in every release. */
  readonly certain?: boolean;
  /** What Salt does with such a value. */
  readonly consequence?: string;
  /** The value is a credential. */
  readonly secret?: boolean;
  /** `properties` lists every key that means anything. */
  readonly closed?: boolean;
}

export const OPTION_SCHEMAS = {
  azurearm,
  digitalocean,
  ec2,
  gce,
  hetzner,
  linode,
  openstack,
  'openstack-libcloud': openstackLibcloud,
  proxmox,
  saltify,
  shared,
  vmware,
  vultr,
} satisfies Record<string, object>;

export type SchemaName = keyof typeof OPTION_SCHEMAS;

export function schemaNamed(name: SchemaName): OptionSchema {
  return OPTION_SCHEMAS[name];
}

export function driverSchemaName(driver: string, version: Version): SchemaName | undefined {
  const name = driverHistory(driver)?.canonical ?? '';
  if (name === 'openstack' && inRange(version, '<2018.3.0')) return 'openstack-libcloud';
  return Object.hasOwn(OPTION_SCHEMAS, name) ? (name as SchemaName) : undefined;
}

export function propertyOf(schema: OptionSchema | undefined, name: string): OptionSchema | undefined {
  return schema?.properties && Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
}

export function dereference(schema: OptionSchema | undefined, root: OptionSchema): OptionSchema | undefined {
  return schema?.$ref === undefined ? schema : root.definitions?.[schema.$ref.replace('#/definitions/', '')];
}
