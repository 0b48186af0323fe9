import type { CloudConfig } from '../../cloud/config.ts';
import { bundledScripts, driverNames, findDriver } from '../../knowledge/drivers.ts';
import { isComputed } from '../../states/declarations.ts';
import { basename } from '../../workspace/paths.ts';
import { daemonCandidates } from '../daemons.ts';
import { paragraph } from '../documentation.ts';
import { details, lineNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import { valueCandidates, type Candidate } from '../syntax/cursor.ts';
import { keysAbove, keysOf, membersOf, type Node } from '../syntax/nodes.ts';
import { settingPlace, type CloudFile, type Level, type SettingPlace } from './files.ts';
import { lineageOf } from './lineage.ts';
import { definitionNodes } from './mentions.ts';
import { CloudOptions } from './options.ts';

export function cloudCandidates(scene: Scene, file: CloudFile, node: Node): Candidate[] {
  const present = new Set(keysOf(node.parent).map(({ word }) => word.text));
  const isNew = ({ label }: Candidate): boolean => !present.has(label);
  if (file.kind === 'cloud-map' && node.parent?.kind === 'root') {
    return profileCandidates(scene, file)
      .filter(isNew)
      .map((each) => ({ ...each, takes: 'block' }));
  }
  const place = settingPlace(file, node);
  if (!place) return [];
  const lineage = lineageOf(file, place);
  const options = new CloudOptions(scene, lineage.driver);
  const path = place.path.map(({ word }) => word.text);
  const [option] = path;
  if (option === undefined) {
    return node.isValue
      ? []
      : options.topLevel(place.level, lineage, optionsInUse(file.config, place.level)).filter(isNew);
  }
  const takesValue = node.kind === 'scalar' && (node.isValue || node.parent?.kind === 'item');
  return [
    ...(node.isValue ? [] : options.nested(path).filter(isNew)),
    ...(takesValue ? valueCandidates(options.valuesAt(path)) : []),
    ...(option === 'minion' || option === 'master' ? daemonCandidates(scene, option, node, place.path.slice(1)) : []),
    ...(path.length === 1 && node.kind === 'scalar' ? nameCandidates(scene, file, place, option, lineage.driver) : []),
  ];
}

function optionsInUse(config: CloudConfig, level: Level): Set<string> {
  const peers = level === 'global' ? [] : (level === 'provider' ? config.providers() : config.profiles()).all;
  return new Set(peers.flatMap(({ own }) => Array.from(own.entries.values(), ({ name }) => name)));
}

function nameCandidates(
  scene: Scene,
  file: CloudFile,
  { level, owner }: SettingPlace,
  option: string,
  driver: string | undefined,
): Candidate[] {
  const { config } = file;
  const others = (candidates: Candidate[]): Candidate[] =>
    candidates.filter(({ label }) => label.split(':')[0] !== owner?.word.text);
  if (level === 'provider' && (option === 'driver' || option === 'provider')) return driverCandidates(scene);
  if (option === 'provider' && level !== 'global') return providerCandidates(scene, config, level === 'host');
  if (option === 'extends' && level === 'profile') return others(profileCandidates(scene, file));
  if (option === 'extends' && level === 'provider') {
    const isInSetup = ({ label }: Candidate): boolean => config.providers().byName.has(label.split(':')[0] ?? '');
    const parents = others(providerCandidates(scene, config, true)).filter(isInSetup);
    return parents.map((each) => ({ ...each, rank: each.label.endsWith(`:${driver ?? ''}`) ? 0 : 1 }));
  }
  if (option === 'script') return scriptCandidates(scene, config);
  if (option !== 'requires' || level !== 'host' || !owner) return [];
  const hosts = keysOf(keysAbove(owner)[0]?.parent).flatMap(membersOf);
  return hosts.flatMap(({ word: { text: label } }) =>
    isComputed(label) || label === owner.word.text ? [] : { label, sort: 'vm', isListed: true },
  );
}

function driverCandidates(scene: Scene): Candidate[] {
  const shipped = scene.versions.flatMap((version) =>
    driverNames(version).filter((name) => findDriver(name, version)?.name === name),
  );
  return [...new Set([...shipped, ...scene.project.configuration.extraDrivers])].map((label) => {
    const keys = findDriver(label, scene.target.version)?.providerKeys[0] ?? [];
    return {
      label,
      sort: 'driver',
      detail: lineNote(scene, (version) => findDriver(label, version) !== undefined),
      documentation: keys.length > 0 ? paragraph('A provider needs ', { code: keys.join(', ') }, '.') : [],
    };
  });
}

/** Salt wants `alias:driver` in a map and in a provider's `extends`, and drops a profile that has it. */
function providerCandidates(scene: Scene, config: CloudConfig, withDriver: boolean): Candidate[] {
  return namesInSight(scene, config, (each) => each.providers().byName.keys())
    .flatMap((name) => config.providerResolver().find(name).found)
    .map(({ name, nameSpan, driver }) => ({
      label: withDriver && driver ? `${name}:${driver.name}` : name,
      sort: 'provider',
      detail: details(driver?.facts?.name !== name && driver?.facts?.name, scene.briefly(nameSpan)),
    }));
}

/** Those of the file itself come first. They are taken from its text, since it seldom loads while one types. */
function profileCandidates(scene: Scene, file: CloudFile): Candidate[] {
  const { config, source } = file;
  const own = definitionNodes(file, 'profile').flatMap(({ word }): Candidate | [] =>
    isComputed(word.text)
      ? []
      : { label: word.text, sort: 'profile', detail: scene.briefly(source.span(word.start, word.end)), rank: -1 },
  );
  const loaded = namesInSight(scene, config, (each) => each.profiles().byName.keys())
    .flatMap((name) => config.profileResolver().find(name).found)
    .map(({ name, nameSpan, provider }): Candidate => ({
      label: name,
      sort: 'profile',
      detail: details(provider?.driver?.facts?.name, scene.briefly(nameSpan)),
      rank: nameSpan.file === source ? -1 : 0,
    }));
  return [...loaded, ...own];
}

function namesInSight(scene: Scene, config: CloudConfig, namesIn: (config: CloudConfig) => Iterable<string>): string[] {
  const names = [config, ...scene.cloud.everyConfig(scene.target)].flatMap((each) => [...namesIn(each)]);
  return [...new Set(names)].filter((name) => !isComputed(name));
}

function scriptCandidates(scene: Scene, { scripts }: CloudConfig): Candidate[] {
  const candidate = (file: string, detail: string, rank: number): Candidate => ({
    label: basename(file).replace(/\.sh$/, ''),
    sort: 'file',
    detail,
    rank,
  });
  return [
    ...scripts.inSight().map((path) => candidate(path, scene.pathOf(path), 0)),
    ...scene.versions
      .flatMap(bundledScripts)
      .map((file) => candidate(file, 'comes with Salt', file === 'bootstrap-salt.sh' ? 1 : 2)),
  ];
}
