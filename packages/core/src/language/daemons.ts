import { daemonSetups } from '../identity/config-files.ts';
import { daemonOptionReleases, daemonOptions, removedOption, type Daemon } from '../knowledge/daemons.ts';
import { knownReleases } from '../knowledge/releases.ts';
import { inRange, parseRange } from '../knowledge/version.ts';
import type { SourceFile } from '../source/source-file.ts';
import { daemonOptionDescription, describedDaemonOptions } from './descriptions.ts';
import { paragraph, type Documentation } from './documentation.ts';
import { lineNote, releaseNote } from './releases.ts';
import type { Scene } from './scene.ts';
import { valueCandidates, type Candidate } from './syntax/cursor.ts';
import { keysAbove, keysOf, type Node } from './syntax/nodes.ts';

/** These take a list or a mapping, which is written below them. */
const TAKES_BLOCK =
  'beacons disable_modules engines ext_pillar external_auth file_roots fileserver_backend gitfs_remotes grains master_tops ' +
  'mine_functions module_dirs nodegroups peer peer_run pillar_roots providers publisher_acl reactor schedule sls_list';

/** Whose configuration a file is, if anyone's. */
export function daemonOf({ project }: Scene, { path }: SourceFile): Daemon | undefined {
  const daemons = ['master', 'minion'] as const;
  return daemons.find((daemon) => daemonSetups(daemon, project, [path], new Set([path])).length > 0);
}

/** @param keys Those between the top of the daemon's settings and the node. */
export function daemonCandidates(scene: Scene, daemon: Daemon, node: Node, keys = keysAbove(node)): Candidate[] {
  const [option, ...deeper] = keys;
  if (option) {
    const values = daemonOptionDescription(daemon, option.word.text)?.values ?? [];
    return deeper.length === 0 && (node.isValue || node.parent?.kind === 'item') ? valueCandidates(values) : [];
  }
  if (node.isValue) return [];
  const present = new Set(keysOf(node.parent).map(({ word }) => word.text));
  const blocks = TAKES_BLOCK.split(' ');
  const names = [...describedDaemonOptions(daemon), ...scene.versions.flatMap((each) => daemonOptions(daemon, each))];
  return [...new Set(names)].flatMap((label): Candidate | [] => {
    const has = (version: string): boolean => inRange(version, daemonOptionReleases(daemon, label) ?? '*');
    if (present.has(label) || label.startsWith('_') || !scene.versions.some(has)) return [];
    const description = daemonOptionDescription(daemon, label);
    const detail = lineNote(scene, has);
    const takes = blocks.includes(label) ? 'block' : 'value';
    const documentation = paragraph(description?.text);
    return { label, sort: 'option', takes, detail, documentation, rank: description ? 1 : 2 };
  });
}

export function daemonOptionDocumentation(scene: Scene, daemon: Daemon, option: string): Documentation {
  const description = daemonOptionDescription(daemon, option);
  const releases = daemonOptionReleases(daemon, option);
  if (!description && releases === undefined) return [];
  const removal = removedOption(daemon, option, knownReleases().at(-1)?.version ?? scene.target.version);
  // Modules read keys of their own, so an option may have worked before it had a default.
  const since = removal ? undefined : parseRange(releases ?? '*')[0]?.from;
  return [
    ...paragraph({ code: option }, ` (${daemon} option)`),
    ...paragraph(description?.text),
    ...valuesNote(description?.values ?? []),
    ...(since === undefined
      ? releaseNote(scene, releases === undefined ? undefined : [releases])
      : paragraph(`Salt has had a default for it since ${since}.`)),
    ...paragraph('It is now called ', removal?.rename && { code: removal.rename.renamedTo }, '.'),
  ];
}

export function valuesNote(values: readonly string[]): Documentation {
  if (values.length === 0) return [];
  return paragraph('Values: ', ...values.flatMap((code, index) => (index > 0 ? [', ', { code }] : { code })), '.');
}
