import { readFileSync } from 'node:fs';
import picomatch from 'picomatch';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS, SETTINGS_SECTION } from '../../lsp/src/settings.ts';
import manifest from '../manifest.json' with { type: 'json' };

const { configuration, commands, languages } = manifest.contributes;
const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');

it('offers the settings of the server, with its defaults', () => {
  const offered = Object.entries(configuration.properties).map(([name, setting]) => [name, setting.default]);
  const known = Object.entries(DEFAULT_SETTINGS).map(([name, value]) => [`${SETTINGS_SECTION}.${name}`, value]);
  expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(known));
});

it('takes no path from a workspace that is not trusted', () => {
  const paths = Object.keys(configuration.properties).filter((name) => /path$|file$/i.test(name));
  expect(manifest.capabilities.untrustedWorkspaces.restrictedConfigurations).toEqual(paths);
});

it('has each setting and command in the README', () => {
  const names = [...Object.keys(configuration.properties), ...commands.map(({ title }) => title)];
  expect(names.filter((name) => !readme.includes(name))).toEqual([]);
});

it.each([
  ['srv/salt/top.sls', true, true],
  ['cloud.profiles', true, true],
  ['etc/salt/cloud', true, false],
  ['cloud.providers.d/aws.conf', true, true],
  ['infra/cloud.maps.d/site.map', true, true],
  ['etc/salt/minion.d/id.conf', true, false],
  ['.salt-lint', false, true],
  ['nginx/conf.d/site.conf', false, false],
  ['etc/cloud/cloud.cfg.d/99.conf', false, false],
  ['bin/cloud', false, false],
  ['build/app.js.map', false, false],
  ['docker-compose.yml', false, false],
])('%s: is Salt by its name: %s; starts the extension by being there: %s', (path, isSalt, starts) => {
  const { extensions, filenames, filenamePatterns } = languages[0];
  const named = [...extensions.map((end) => `**/*${end}`), ...filenames.map((name) => `**/${name}`)];
  const awaited = manifest.activationEvents.flatMap((event) => /^workspaceContains:(.*)/.exec(event)?.[1] ?? []);
  const matches = (patterns) => picomatch.isMatch(path, patterns, { dot: true });
  expect([matches([...named, ...filenamePatterns]), matches(awaited)]).toEqual([isSalt, starts]);
});
