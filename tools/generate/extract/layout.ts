import type { SettingsNames } from './options.ts';

export const driverFolder = 'salt/cloud/clouds';
export const scriptFolder = 'salt/cloud/deploy';
export const sdbFolder = 'salt/sdb';
export const configFiles = ['salt/config/__init__.py', 'salt/config.py'];
export const manualPages = { minion: 'doc/ref/configuration/minion.rst', master: 'doc/ref/configuration/master.rst' };

/** Code that runs whatever the driver, with what each file calls its settings. */
export const sharedModules: Readonly<Record<string, SettingsNames>> = {
  'salt/utils/cloud.py': { vm: ['vm_'], global: ['opts'] },
  'salt/cloud/__init__.py': {
    vm: ['vm_', 'profile', 'master_profile', 'profile_details', 'provider_details', 'overrides', 'nodedata'],
    global: ['opts', 'self.opts'],
  },
  'salt/cloud/cli.py': { global: ['self.config'] },
};

/** Code that reads settings on behalf of the drivers that import it. */
export const helperModules: Readonly<Record<string, SettingsNames>> = {
  'salt/cloud/libcloudfuncs.py': {},
  'salt/utils/aws.py': { vm: ['provider', 'prov_dict'], global: ['opts'] },
  'salt/utils/azurearm.py': {},
  'salt/utils/msazure.py': { global: ['opts'] },
  'salt/utils/openstack/nova.py': { vm: ['kwargs', 'self.kwargs'] },
  'salt/utils/virtualbox.py': {},
  'salt/utils/vmware.py': {},
};

/** Execution modules to which a driver hands the VM's settings, by driver. */
export const delegateModules: Readonly<Record<string, string>> = {
  lxc: 'salt/modules/lxc.py',
  vagrant: 'salt/modules/vagrant.py',
};

export const sourcePaths = [
  driverFolder,
  scriptFolder,
  sdbFolder,
  ...configFiles,
  ...Object.values(manualPages),
  ...Object.values(delegateModules),
  ...Object.keys(sharedModules),
  ...Object.keys(helperModules),
];
