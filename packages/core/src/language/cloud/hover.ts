import { driverHistory, findDriver } from '../../knowledge/drivers.ts';
import type { Span } from '../../source/source-file.ts';
import { readable } from '../../wording/phrases.ts';
import { daemonOptionDocumentation } from '../daemons.ts';
import { paragraph, type Documentation } from '../documentation.ts';
import { releaseNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import { keysAbove, type Node } from '../syntax/nodes.ts';
import { settingPlace, type CloudFile } from './files.ts';
import { lineageOf } from './lineage.ts';
import type { Mention } from './mentions.ts';
import type { CloudNames } from './names.ts';
import { CloudOptions } from './options.ts';
import { machineDocumentation, providerDocumentation } from './settings.ts';

/** The effective settings of the provider or the profile that a name stands for. */
export function mentionDocumentation(scene: Scene, names: CloudNames, mention: Mention): Documentation {
  const { role, name, word } = mention;
  const [definition] = mention.isDefinition ? [mention] : names.definitionsOf(mention);
  const config = definition?.config;
  if (!config) return [];
  const isUnread = config.files.reader.documents.some(
    ({ source, loaded }) => source === definition.span.file && !loaded,
  );
  if (isUnread) {
    const noun = role === 'provider' ? 'Provider ' : 'Profile ';
    return paragraph(
      noun,
      { code: readable(name) },
      ', at ',
      scene.linkTo(definition.span),
      '. Its file does not load.',
    );
  }
  const namesakes = names.definitionsOf(definition).map(({ span }) => span);
  const [, ...links] = namesakes.flatMap((span) => [', ', scene.linkTo(span)]);
  // The settings may then be another's than those under the cursor.
  const caveat = namesakes.length > 1 ? paragraph('It is defined more than once: ', ...links, '.') : [];
  const withCaveat = (settings: Documentation): Documentation =>
    settings.length === 0 ? [] : [...settings.slice(0, 1), ...caveat, ...settings.slice(1)];
  if (role === 'profile') {
    const machine = config.machines().find((each) => !each.host && each.name === name);
    return withCaveat(machine ? machineDocumentation(scene, machine, config) : []);
  }
  const providers = config.providers().byName.get(name) ?? [];
  const exact = providers.filter(({ driver }) => word.text === `${name}:${driver?.name ?? ''}`);
  const meant = mention.isDefinition ? providers : [...exact, ...providers].slice(0, 1);
  return withCaveat(meant.flatMap((provider) => providerDocumentation(scene, provider, config)));
}

/** For a host of a map, an option, or the name of a driver. */
export function cloudDocumentation(scene: Scene, file: CloudFile, node: Node): Documentation {
  const { config, source } = file;
  if (file.kind === 'cloud-map' && keysAbove(node).length === 1) {
    const isHere = ({ file: { path }, start, end }: Span): boolean =>
      path === source.path && start < node.word.end && node.word.start < end;
    const machine = config.machines().find(({ host }) => host && isHere(host.nameSpan));
    return machine ? machineDocumentation(scene, machine, config) : [];
  }
  const place = settingPlace(file, node);
  if (!place) return [];
  const above = place.path.map(({ word }) => word.text);
  const [option] = above;
  if (node.kind === 'scalar') {
    const namesDriver =
      place.level === 'provider' && above.length === 1 && (option === 'driver' || option === 'provider');
    return namesDriver ? driverDocumentation(scene, node.word.text) : [];
  }
  const isOfDaemon = above.length === 1 && (option === 'minion' || option === 'master');
  const described = new CloudOptions(scene, lineageOf(file, place).driver).documentationAt([...above, node.word.text]);
  return described.length === 0 && isOfDaemon ? daemonOptionDocumentation(scene, option, node.word.text) : described;
}

function driverDocumentation(scene: Scene, name: string): Documentation {
  const history = driverHistory(name);
  if (!history) return [];
  const { releases, lastVersion, replacement } = history;
  const facts = findDriver(name, scene.target.version) ?? findDriver(name, lastVersion);
  const needs = (noun: string, sets: readonly (readonly string[])[]): Documentation => {
    const parts = sets.filter((keys) => keys.length > 0).flatMap((keys) => [' or ', { code: keys.join(', ') }]);
    return parts.length > 0 ? paragraph(`A ${noun} needs `, ...parts.slice(1), '.') : [];
  };
  const successor = replacement?.extension ?? replacement?.driver;
  return [
    ...paragraph({ code: name }, ' (salt-cloud driver)'),
    ...needs('provider', facts?.providerKeys ?? []),
    ...needs('profile', [facts?.profileKeys.flatMap(({ key, when, unless }) => ((when ?? unless) ? [] : key)) ?? []]),
    ...releaseNote(scene, [releases]),
    ...paragraph('In later releases, ', successor === undefined ? undefined : { code: successor }, ' takes its place.'),
  ];
}
