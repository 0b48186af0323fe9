import { readdirSync, readFileSync } from 'node:fs';
import { Ajv, type ErrorObject } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';

interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  pattern?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  definitions?: Record<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  if?: Schema;
  then?: Schema;
  certain?: boolean;
  consequence?: string;
  closed?: boolean;
  secret?: boolean;
}

/** The keywords whose violations the linter can put into words, and the annotations that it reads. */
const KEYWORDS = new Set([
  ...['$schema', '$comment', '$ref', 'definitions', 'title', 'description'],
  ...['type', 'enum', 'const', 'pattern', 'minimum', 'maximum', 'if', 'then'],
  ...['properties', 'additionalProperties', 'items', 'required'],
  ...['secret', 'consequence', 'certain', 'closed'],
]);

const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -'.json'.length));

function load(name: string): Schema {
  return JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8')) as Schema;
}

const ajv = new Ajv({
  strict: true,
  strictTypes: false,
  strictRequired: false,
  allowUnionTypes: true,
  allErrors: true,
  verbose: true,
  keywords: ['secret', 'consequence', 'certain', 'closed'],
});

function* subschemas(schema: Schema, path = ''): Generator<[path: string, schema: Schema]> {
  yield [path, schema];
  for (const keyword of ['properties', 'definitions'] as const) {
    for (const [name, child] of Object.entries(schema[keyword] ?? {})) {
      yield* subschemas(child, `${path}/${keyword}/${name}`);
    }
  }
  for (const keyword of ['additionalProperties', 'items', 'if', 'then'] as const) {
    const child = schema[keyword];
    if (child !== undefined) yield* subschemas(child, `${path}/${keyword}`);
  }
}

describe.each(names)('%s.json', (name) => {
  const root = load(name);
  const all = [...subschemas(root)];
  const pathsWhere = (isWrong: (schema: Schema, path: string) => boolean): string[] =>
    all.filter(([path, schema]) => isWrong(schema, path)).map(([path]) => path);

  it('compiles in strict mode', () => {
    expect(() => ajv.compile(root)).not.toThrow();
  });

  it('uses only keywords that the linter understands', () => {
    expect(pathsWhere((schema) => Object.keys(schema).some((key) => !KEYWORDS.has(key)))).toEqual([]);
    expect(pathsWhere((schema) => typeof schema === 'boolean')).toEqual([]);
  });

  it('describes every option in one line', () => {
    const isDescribed = (schema: Schema): boolean => {
      const target = root.definitions?.[schema.$ref?.split('/').pop() ?? ''];
      return /^[A-Z].{10,120}\.$/.test(schema.description ?? target?.description ?? '');
    };
    expect(pathsWhere((schema, path) => /\/properties\/[^/]+$/.test(path) && !isDescribed(schema))).toEqual([]);
  });

  it('names the form that each pattern expects', () => {
    expect(pathsWhere((schema) => 'pattern' in schema && !schema.title)).toEqual([]);
  });

  it('says what Salt does wherever a violation is certain', () => {
    expect(pathsWhere((schema) => schema.certain === true && !schema.consequence)).toEqual([]);
  });

  it('requires keys only in list items, which no other layer can complete', () => {
    expect(pathsWhere((schema, path) => 'required' in schema && !path.endsWith('/items'))).toEqual([]);
  });

  it('lists the keys of every closed mapping', () => {
    expect(pathsWhere((schema) => schema.closed === true && !schema.properties)).toEqual([]);
  });
});

type Verdict = 'accepted' | 'warning' | 'error';

function verdictOn(driver: string, yaml: string): Verdict {
  const own = load(driver);
  const validate = ajv.compile({ ...own, properties: { ...load('shared').properties, ...own.properties } });
  if (validate(parse(yaml, { version: '1.1' }))) return 'accepted';
  const isCertain = (error: ErrorObject): boolean =>
    error.keyword !== 'if' && (error.parentSchema as Schema).certain === true;
  return validate.errors?.some(isCertain) ? 'error' : 'warning';
}

const EXAMPLES: Record<string, Partial<Record<Verdict, string[]>>> = {
  shared: {
    accepted: [
      'minion: {master: [a, b], anything: 1}',
      'ssh_username: [ubuntu, admin]',
      "ssh_port: '2222'",
      'password: 123456',
      'script_env: {RETRIES: 3}',
      'gateway: 192.0.2.1',
      "enable_cloud_grains: 'True'",
      'an_unknown_option: 1',
    ],
    warning: ["deploy: 'False'", 'master: salt.example.com', 'ssh_port: ssh', 'sync_after_install: everything'],
    error: ['minion: salt', 'minion:', 'grains: [web]', 'script_env: [A=1]', 'file_map: [a]', 'inline_script: ls'],
  },
  ec2: {
    accepted: [
      'securitygroupid: sg-1',
      'securitygroupid: [sg-1]',
      'ebs_optimized:',
      "volumes: [{device: /dev/sdf, size: '10', tags: {n: 1}}]",
      "volumes: '[{device: /dev/sdf, size: 10}]'",
      "block_device_mappings: [{DeviceName: /dev/sda1, Ebs.VolumeSize: 20, Ebs.Encrypted: 'true'}]",
      'block_device_mappings: [{DeviceName: /dev/sda1, Ebs: {VolumeSize: 20}}]',
      'network_interfaces: [{DeviceIndex: 0, SecurityGroupId: sg-1}]',
      'spot_config: {spot_price: 0.1}',
    ],
    warning: ['ssh_interface: private', 'block_device_mappings: [{Ebs.VolumeSize: 20GB}]', 'network_interfaces: [{}]'],
    error: ['tag: {cost: 1}', 'tag: [a]', "del_root_vol_on_destroy: 'True'", 'volumes: [{size: 10}]'],
  },
  gce: {
    accepted: [`tags: '["web", "db"]'`, "tags: '[]'", `metadata: "{'a': 'b'}"`, 'external_ip: None'],
    warning: ['external_ip: false', 'ex_service_accounts: [default]'],
    error: ['tags: [web]', "tags: '[web]'", 'metadata: {a: b}', 'volumes: [{size: 10}]', 'ex_disk_type: pd-balanced'],
  },
  azurearm: {
    accepted: ['image: Canonical|UbuntuServer|18.04-LTS|latest', 'volumes: [data, {disk_size_gb: 50, caching: None}]'],
    warning: ['image: Canonical:UbuntuServer:18.04-LTS:latest', 'bootstrap_interface: private_ips'],
    error: ['volumes: {size: 50}', 'load_balancer_backend_address_pools: [pool]'],
  },
  vmware: {
    accepted: [
      'memory: 4096',
      'memory: 1.5 gb',
      "num_cpus: '2'",
      "devices: {disk: {Hard disk 1: {size: '20.5'}}, ide: {IDE 2: }}",
      'devices: {network: {Network adapter 1: {ip: 192.0.2.5}}}',
      "devices: {scsi: {SCSI controller 1: {type: ParaVirtual, bus_sharing: 'no'}}}",
    ],
    warning: ['devices: {network: {a: {mac: 52:54:00:12:34:56}}}', 'devices: {scsi: {a: {bus_sharing: all}}}'],
    error: [
      'memory: 4G',
      'devices: {disk: {a: {size: 20GB}}}',
      'devices: {network: {a: {switch_type: Standard}}}',
      'devices: {scsi: {a: {bus_sharing: no}}}',
    ],
  },
  proxmox: {
    accepted: ['clone_from: 100', 'clone_from: node2:100', 'onboot: 1', 'verify_ssl: /etc/ca.pem', 'clone: {vmid: 1}'],
    warning: ["verify_ssl: 'False'", 'net0: {bridge: vmbr0}'],
    error: ['technology: kvm'],
  },
  openstack: {
    accepted: ['network: [a]', 'network: {id: a}', 'nics: [{net-id: a}]', 'auth: {username: a, other: b}'],
    warning: ['auth: secret', 'ssh_interface: public'],
    error: ['size: 2', 'security_groups: default', 'network: private', "volume_size: '20'"],
  },
  'openstack-libcloud': {
    accepted: ['size: 2', 'security_groups: a,b', 'networks: [{fixed: [a]}, {floating: public}]'],
    warning: ['networks: [{fixed: a}]'],
    error: ['security_groups: [a]', 'metadata: [a]'],
  },
  linode: {
    accepted: ['location: 2', 'size: Linode 2GB', 'size: g6-standard-1', "swap: '512'"],
    warning: ['ssh_key_files: /root/key.pub', 'swap: 1GB'],
  },
  digitalocean: {
    accepted: ['image: 12345', 'ssh_key_names: a,b', 'tags: [web]'],
    warning: ['ssh_interface: private_ips'],
    error: ['ssh_key_names: [a, b]', "ipv6: 'yes'"],
  },
  hetzner: {
    accepted: ['ssh_keys: [a]', 'labels: {role: web}', 'networks: [1]'],
    warning: ['labels: [web]', 'labels: {n: 1}'],
    error: ['ssh_keys: a'],
  },
  vultr: {
    accepted: ['image: 167', 'size: 201', 'location: 1'],
    error: ['ssh_key_names: [a]', "enable_private_network: 'yes'"],
  },
  saltify: {
    accepted: ["wake_on_lan_mac: '52:54:00:12:34:56'", 'wol_boot_wait: 2.5'],
    warning: ['wake_on_lan_mac: 52:54:00:12:34:56', 'ssh_username: [a, b]'],
  },
};

describe('values', () => {
  it('has examples for every schema', () => {
    expect(Object.keys(EXAMPLES).sort()).toEqual([...names].sort());
  });

  const rows = Object.entries(EXAMPLES).flatMap(([driver, byVerdict]) =>
    Object.entries(byVerdict).flatMap(([verdict, examples]) =>
      examples.map((yaml) => [driver, yaml, verdict] as const),
    ),
  );
  it.each(rows)('%s: `%s` is %s', (driver, yaml, verdict) => {
    expect(verdictOn(driver, yaml)).toBe(verdict);
  });

  it.each([
    ['ec2', 'key', true],
    ['ec2', 'id', false],
    ['ec2', 'private_key', false],
    ['gce', 'service_account_private_key', false],
    ['digitalocean', 'personal_access_token', true],
    ['shared', 'sudo_password', true],
  ])('%s: %s is a secret: %s', (driver, option, secret) => {
    expect(load(driver).properties?.[option]?.secret ?? false).toBe(secret);
  });
});
