import { describe, expect, it } from 'vitest';
import {
  bundledScripts,
  driverHistory,
  driverNames,
  driverOfFile,
  driverOptionNames,
  findDriver,
  masterOptionNames,
  minionOptionNames,
  optionReleases,
  sdbDriverReleases,
  sharedOptions,
} from './drivers.ts';

function requirements(name, version) {
  const { providerKeys, profileKeys } = findDriver(name, version);
  const profile = profileKeys.map(({ key, when, unless }) =>
    [key, when && `when ${when}`, unless && `unless ${unless.join('/')}`].filter(Boolean).join(' '),
  );
  return [providerKeys.map((keys) => keys.join(' ')).join(' | '), profile.join(', ')];
}

/** Name, first release, first release without it, and what the provider and profile need in its last release. */
const shipped = [
  ['aliyun', '2014.7.0', '3008.0', 'id key', 'image, size'],
  ['aws', '2014.1.0', '2016.3.0', 'id key keyname securitygroup private_key', 'image, size'],
  ['azure', '2014.1.0', '3007.0', 'subscription_id certificate_path', 'image, size'],
  ['azurearm', '2016.11.0', '3007.0', 'subscription_id', 'image, size'],
  ['clc', '2018.3.0', '3008.0', 'token token_pass user password', ''],
  ['cloudstack', '2014.1.0', '3008.0', 'apikey secretkey host path', 'image, size'],
  ['digitalocean', '2018.3.0', '3008.0', 'personal_access_token', 'image, size'],
  ['dimensiondata', '2016.3.0', '3008.0', 'user_id key region', 'image, size'],
  ['do', '2018.3.3', '3008.0', 'personal_access_token', 'image, size'],
  ['ec2', '2014.1.0', '3008.0', 'id key', 'image, size'],
  [
    'gce',
    '2014.1.0',
    '3008.0',
    'project service_account_email_address service_account_private_key',
    'image unless ex_disks_gce_struct, size',
  ],
  ['gogrid', '2014.1.0', '3008.0', 'apikey sharedsecret', 'image, size'],
  ['hetzner', '3003', '3008.0', 'key', 'image, size'],
  ['ibmsce', '2014.1.0', '2014.7.0', 'user password', ''],
  ['joyent', '2014.1.0', '3008.0', 'user password', 'image, size'],
  ['libvirt', '2017.7.0', '3008.0', 'url', ''],
  ['linode', '2014.1.0', '3008.0', 'apikey password', 'image unless clonefrom, size unless clonefrom'],
  ['linodepy', '2014.7.2', '2014.7.3', 'apikey', ''],
  ['lxc', '2014.7.0', '3008.0', '', ''],
  [
    'nova',
    '2014.1.0',
    '3000',
    'user tenant identity_url compute_region',
    'image unless block_device_mapping/block_device/boot_volume, size',
  ],
  ['oneandone', '2018.3.0', '3008.0', 'api_token', ''],
  ['opennebula', '2014.7.0', '3008.0', 'xml_rpc user password', 'image'],
  ['openstack', '2014.1.0', '3008.0', 'auth region_name | cloud region_name', ''],
  ['packet', '2017.7.0', '3008.0', 'token', 'image, size'],
  ['parallels', '2014.1.0', '3008.0', 'user password url', 'image'],
  ['profitbricks', '2016.3.0', '3008.0', 'username password datacenter_id', ''],
  ['proxmox', '2014.7.0', '3008.0', 'user', 'image'],
  ['pyrax', '2015.5.0', '3008.0', 'username identity_url compute_region', ''],
  ['qingcloud', '2015.8.0', '3008.0', 'access_key_id secret_access_key zone key_filename', 'image, size'],
  ['rackspace', '2014.1.0', '2016.11.5', 'user apikey', 'image, size'],
  ['saltify', '2014.1.0', undefined, '', ''],
  ['scaleway', '2015.8.0', '3008.0', 'token', 'image'],
  ['softlayer', '2014.1.0', '3008.0', 'apikey', ''],
  ['softlayer_hw', '2014.1.0', '3008.0', 'apikey', 'image'],
  ['tencentcloud', '3000', '3008.0', 'id key', 'image, size'],
  ['vagrant', '2018.3.0', '3008.0', '', ''],
  ['virtualbox', '2016.11.0', '3008.0', '', 'clonefrom'],
  ['vmware', '2015.5.4', '3008.0', 'url user password', 'datastore when image'],
  ['vsphere', '2014.7.0', '2016.11.0', 'user', 'image'],
  ['vultr', '2016.3.0', '3008.0', 'api_key', ''],
  ['xen', '2018.3.0', '3008.0', 'url', ''],
];

describe('the drivers that Salt has shipped', () => {
  it('are all known', () => {
    expect(driverNames()).toEqual([...shipped.map(([name]) => name), 'digital_ocean'].sort());
    expect(driverNames('0.17.5')).toEqual([]);
    expect(driverNames('3008.0')).toEqual(['saltify']);
  });

  it.each(shipped)('%s', (name, first, gone, provider, profile) => {
    const { releases, lastVersion } = driverHistory(name);
    expect(releases).toBe(gone ? `>=${first} <${gone}` : `>=${first}`);
    expect(requirements(name, lastVersion)).toEqual([provider, profile]);
  });

  it.each([
    ['azurearm', '2016.11.10', 'subscription_id username password', 'image, size'],
    [
      'azurearm',
      '3001.8',
      'subscription_id username password | subscription_id tenant client_id secret',
      'image, size',
    ],
    ['digital_ocean', '2014.7.9', 'api_key', ''],
    ['digital_ocean', '2015.5.0', 'api_key | personal_access_token', ''],
    ['digital_ocean', '2015.8.0', 'personal_access_token', 'image, size'],
    ['ec2', '2015.8.7', 'id key keyname private_key', 'image, size'],
    ['ec2', '2015.8.8', 'id key', 'image, size'],
    ['linode', '2015.5.11', 'apikey', ''],
    ['linode', '2015.8.3', 'apikey password', 'image, size'],
    ['nova', '2014.1.0', 'auth_minion', ''],
    ['nova', '2015.5.11', '', ''],
    ['openstack', '2017.7.8', 'user', 'image, size'],
    ['parallels', '2015.5.11', 'user', ''],
    ['profitbricks', '2016.3.8', 'username password datacenter_id', 'image, size'],
    ['profitbricks', '2018.3.5', 'username password datacenter_id', 'image'],
    ['proxmox', '2015.8.1', 'user', 'image, size'],
    ['pyrax', '2015.5.11', '', ''],
    ['softlayer', '2016.11.5', 'apikey', 'image'],
    ['vmware', '2016.3.8', 'url user password', 'clonefrom'],
  ])('%s as it was in %s', (name, version, provider, profile) => {
    expect(requirements(name, version)).toEqual([provider, profile]);
  });
});

describe('names', () => {
  it('load as aliases only from 2018.3.3', () => {
    expect(findDriver('digital_ocean', '2017.7.8')).toMatchObject({ name: 'digital_ocean', aliases: [] });
    expect(findDriver('digital_ocean', '2018.3.2')).toBeUndefined();
    expect(findDriver('do', '2018.3.3')).toMatchObject({ name: 'digitalocean', aliases: ['digital_ocean', 'do'] });
    expect(driverHistory('digital_ocean')).toMatchObject({
      canonical: 'digitalocean',
      releases: '>=2014.1.0 <2018.3.0 || >=2018.3.3 <3008.0',
    });
  });

  it('are not file names', () => {
    expect(findDriver('vultrpy', '3006.9')).toBeUndefined();
    expect(['vultrpy', 'msazure', 'ec2'].map(driverOfFile)).toEqual(['vultr', 'azure', 'ec2']);
  });

  it.each(['nimbus', 'constructor', '__proto__', '$generated', ''])('do not include %j', (name) => {
    expect(findDriver(name, '3006.9')).toBeUndefined();
    expect(driverHistory(name)).toBeUndefined();
    expect(driverOfFile(name)).toBeUndefined();
    expect(driverOptionNames(name).size).toBe(0);
    expect(optionReleases(name, 'ec2')).toBeUndefined();
  });

  it('lead to a replacement and a source once removed', () => {
    expect(driverHistory('aws').replacement).toEqual({ driver: 'ec2' });
    expect(driverHistory('azurearm').replacement).toEqual({ driver: 'azurerm', extension: 'saltext-azurerm' });
    expect(driverHistory('ec2').replacement).toBeUndefined();
    expect(driverHistory('ec2').source).toContain('65970');
    expect(driverHistory('saltify').source).toBeUndefined();
  });
});

describe('options', () => {
  it.each([
    ['ec2', 'del_root_vol_on_destroy'],
    ['ec2', 'role_arn'],
    ['lxc', 'network_profile'],
    ['openstack', 'boot_from_volume'],
    ['proxmox', 'clone_format'],
    ['proxmox', 'onboot'],
    ['vmware', 'datastore'],
  ])('of %s include %s', (driver, option) => {
    expect(findDriver(driver, '3006.9').options.has(option)).toBe(true);
  });

  it('of a driver leave out shared and internal names, and say whether the global settings count', () => {
    const { options } = findDriver('ec2', '3006.9');
    expect(['deploy', 'sock_dir', 'name', 'pub_key'].filter((name) => options.has(name))).toEqual([]);
    expect(options.get('del_root_vol_on_destroy')).toEqual({ global: false });
    expect(options.get('wait_for_ip_timeout')).toEqual({ global: true });
  });

  it('of a driver keep a name that the shared code reads only globally', () => {
    expect(sharedOptions('3006.9').get('user')).toEqual({ global: true, vm: false });
    expect(findDriver('proxmox', '3006.9').options.has('user')).toBe(true);
  });

  it.each(['3006.9', undefined])('that are shared say where they are read (%s)', (version) => {
    const shared = sharedOptions(version);
    expect(shared.get('sync_after_install')).toEqual({ global: true, vm: false });
    expect(shared.get('script_args')).toEqual({ global: true, vm: true });
    expect(shared.get('requires')).toEqual({ global: false, vm: true });
  });

  it('have releases, which run on through a rename', () => {
    expect(optionReleases('ssh_key_file', 'do')).toBe('>=2014.1.0 <3008.0');
    expect(optionReleases('sync_after_install')).toBe('>=2014.1.0');
    expect(optionReleases('sync_after_install', 'ec2')).toBeUndefined();
    expect(driverOptionNames('digitalocean')).toContain('client_key');
    expect(driverOptionNames('digital_ocean')).toContain('vpc_name');
  });
});

it('knows minion, master and SDB names', () => {
  expect([...minionOptionNames()]).toEqual(expect.arrayContaining(['startup_states', 'master', 'mine_functions']));
  expect(minionOptionNames()).not.toContain('worker_threads');
  expect(masterOptionNames()).toContain('worker_threads');
  expect(sdbDriverReleases('env')).toMatch(/^>=[\d.]+$/);
  expect(sdbDriverReleases('vault')).toMatch(/ <3008\.0$/);
  expect(sdbDriverReleases('constructor')).toBeUndefined();
});

it('knows the bundled scripts of each line', () => {
  const versions = ['3006.9', '3006.10', '3007.1', '3007.2'];
  expect(versions.filter((version) => bundledScripts(version).includes('RHEL6.sh'))).toEqual(['3006.9', '3007.1']);
  expect(bundledScripts('3008.0')).toContain('bootstrap-salt.sh');
});
