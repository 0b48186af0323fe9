import { describe, expect, it } from 'vitest';
import { lint } from '../engine/lint.ts';
import { defineRule } from '../engine/rule.ts';
import { requestFor } from '../testing/index.ts';

const PLAIN = '#!/bin/sh\necho hello\n';
const FORK = '#!/bin/sh\n__ScriptVersion="2024.01.04"\nDISTRO_NAME_L=debian\n';
const PROVIDERS = 'metal:\n  driver: saltify\n';
const using = (script) => ({
  'cloud.providers': PROVIDERS,
  'cloud.profiles': `web:\n  provider: metal\n  script: ${script}\n`,
});

function scriptsIn(files, paths = ['.']) {
  const found = {};
  const spy = defineRule({
    id: 'test/spy',
    summary: 'Records the scripts',
    severity: 'info',
    script(script) {
      found[script.file.source.path.replace('/tree/', '')] = script;
    },
  });
  expect(lint(requestFor([spy], { files, paths })).failures).toEqual([]);
  return found;
}

describe('finding scripts', () => {
  it('knows a bootstrap script by its content, under any name that a script may have', () => {
    const found = scriptsIn({ 'vendor/install.sh': FORK, 'bin/get-salt': FORK, 'notes.md': FORK, 'old.sh.bak': FORK });
    expect(Object.keys(found)).toEqual(['bin/get-salt', 'vendor/install.sh']);
    expect(found['bin/get-salt']).toMatchObject({ isBootstrap: true, isDeployed: false });
  });

  it('opens a file of any name that the user asks for', () => {
    expect(scriptsIn({ 'old.sh.bak': FORK }, ['old.sh.bak'])['old.sh.bak'].isBootstrap).toBe(true);
  });

  it('takes bootstrap-salt.sh by its name, but not for a fork unless it reads like one', () => {
    expect(scriptsIn({ 'bootstrap-salt.sh': PLAIN })['bootstrap-salt.sh'].isBootstrap).toBe(false);
  });

  it('leaves ordinary scripts alone, even when they are named', () => {
    const files = { ...using('None'), 'bootstrap.sh': PLAIN, 'tool.sh': '#!/bin/sh\n__ScriptVersion="1.0"\n' };
    expect(scriptsIn(files)).toEqual({});
    expect(scriptsIn(files, ['bootstrap.sh'])).toEqual({});
  });

  it('takes the shell scripts in cloud.deploy.d, and nothing else there', () => {
    const found = scriptsIn({
      'cloud.deploy.d/a.sh': 'echo hello\n',
      'cloud.deploy.d/b': '#!/usr/bin/env bash\n',
      'cloud.deploy.d/a.sh.orig': PLAIN,
      'cloud.deploy.d/README': 'Our scripts.\n',
      'cloud.deploy.d/tool': '#!/usr/bin/python3\n',
    });
    expect(Object.keys(found)).toEqual(['cloud.deploy.d/a.sh', 'cloud.deploy.d/b']);
    expect(found['cloud.deploy.d/b'].isDeployed).toBe(true);
  });

  it('takes a file with no sign of a script when a profile deploys with it', () => {
    const found = scriptsIn({ ...using('minion'), 'cloud.deploy.d/minion': 'echo hello\n' });
    expect(found['cloud.deploy.d/minion'].machines.map(({ name }) => name)).toEqual(['web']);
  });

  it('follows a profile into another search folder', () => {
    const files = {
      ...using('minion'),
      '.salt-lint': '',
      cloud: 'deploy_scripts_search_path:\n  - scripts\n',
      'scripts/minion.sh': PLAIN,
      'scripts/other.sh': PLAIN,
    };
    expect(Object.keys(scriptsIn(files))).toEqual(['scripts/minion.sh']);
    expect(scriptsIn(files, ['scripts/minion.sh'])['scripts/minion.sh'].isDeployed).toBe(true);
  });

  it('obeys `kinds`', () => {
    const found = scriptsIn({
      '.salt-lint': 'kinds:\n  a.txt: bootstrap-script\n  b.txt: deploy-script\n  c.sh: minion-config\n',
      'a.txt': PLAIN,
      'b.txt': PLAIN,
      'c.sh': FORK,
    });
    expect(found).toEqual({
      'a.txt': expect.objectContaining({ isBootstrap: true, isDeployed: false }),
      'b.txt': expect.objectContaining({ isBootstrap: false, isDeployed: true }),
    });
  });

  it('does not visit the script of a profile when only the profile is asked for', () => {
    expect(scriptsIn({ ...using('a'), 'cloud.deploy.d/a.sh': PLAIN }, ['cloud.profiles'])).toEqual({});
  });

  it('notes that a state may render a script', () => {
    const found = scriptsIn({
      'salt/init.sls': '',
      'salt/files/cloud.deploy.d/a.sh': PLAIN,
      'cloud.deploy.d/a.sh': PLAIN,
    });
    expect(found['salt/files/cloud.deploy.d/a.sh'].mayBeStateTemplate).toBe(true);
    expect(found['cloud.deploy.d/a.sh'].mayBeStateTemplate).toBe(false);
  });
});
