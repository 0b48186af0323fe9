import { findModule, functionRanges } from '../../knowledge/modules.ts';
import { globalArguments, retiredArgument } from '../../knowledge/states.ts';
import { inRange, type Version } from '../../knowledge/version.ts';
import { isRequisite } from '../../states/requisites.ts';
import { valuesNote } from '../daemons.ts';
import {
  argumentDescription,
  describedArguments,
  globalArgumentDescription,
  globalArgumentReleases,
  leadingParameters,
  type Description,
} from '../descriptions.ts';
import { paragraph, type Documentation } from '../documentation.ts';
import { details, lineNote, releaseNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import type { Candidate } from '../syntax/cursor.ts';
import { customFunctions, type Callee } from './catalogue.ts';

/** These take a list or a mapping, which is written below them. */
const TAKES_BLOCK = [
  'names',
  'pkgs',
  'context',
  'defaults',
  'groups',
  'optional_groups',
  'sources',
  'dataset',
  'env',
  'binds',
  'environment',
  'labels',
  'port_bindings',
];

/** Their functions look for these only to drop them or to complain. */
const UNWANTED = /^(?:file\.\w+\.env|file\.managed\.file_mode|service\.\w+\.enabled)$/;
/** Of what every state takes, in the order of their use. */
const USUAL = ['require', 'watch', 'onchanges', 'require_in', 'watch_in', 'unless', 'onlyif', 'creates'];

/** The usual arguments of a state's function and of every state, and then the rare ones. */
export function argumentCandidates(scene: Scene, callee: Callee): Candidate[] {
  const [custom] = customFunctions(scene, callee);
  const passedOn = describedArguments(callee.module, callee.name).filter(
    (name) => !functionRanges(callee.kind, callee.module, callee.name, name),
  );
  const ownIn = (version: Version): Iterable<string> =>
    custom?.parameters.filter((name) => !name.startsWith('*')) ?? [
      ...(findModule(callee.kind, callee.module, version)?.signature(callee.name)?.arguments ?? []),
      ...passedOn,
    ];
  const required = custom ? [] : leadingParameters(callee.kind, callee.module, callee.name);
  const candidates = (namesIn: (version: Version) => Iterable<string>, isGlobal: boolean): Candidate[] => {
    const byVersion = new Map(scene.versions.map((version) => [version, new Set(namesIn(version))]));
    const has = (label: string, version: Version): boolean =>
      byVersion.get(version)?.has(label) === true && !isRetired(callee, label, version);
    return [...new Set([...byVersion.values()].flatMap((names) => [...names]))].flatMap((label): Candidate | [] => {
      const description = descriptionOf(callee, label);
      // The global keywords that have no description are Salt's own bookkeeping.
      if ((isGlobal && !description) || !scene.versions.some((version) => has(label, version))) return [];
      if (UNWANTED.test(`${callee.module}.${callee.name}.${label}`)) return [];
      const origin = required.includes(label)
        ? 'required'
        : isRequisite(label)
          ? 'requisite'
          : isGlobal && label !== 'name' && 'any state';
      return {
        label,
        sort: isRequisite(label) ? 'requisite' : 'argument',
        takes: isRequisite(label) || TAKES_BLOCK.includes(label) ? 'block' : 'value',
        isListed: true,
        detail: details(
          origin,
          lineNote(scene, (version) => has(label, version)),
        ),
        documentation: paragraph(description?.text),
        rank: rankOf(label, origin, description !== undefined),
      };
    });
  };
  return [...candidates(ownIn, false), ...candidates(globalArguments, true)];
}

function rankOf(label: string, origin: string | false, isDescribed: boolean): number {
  if (label === 'name') return 2.5;
  if (origin === 'required') return 3;
  if (origin === false) return isDescribed ? 4 : 6;
  if (USUAL.includes(label)) return 5 + USUAL.indexOf(label) / USUAL.length;
  return origin === 'requisite' ? 7 : 8;
}

export function argumentDocumentation(scene: Scene, callee: Callee, argument: string): Documentation {
  const { kind, module, name } = callee;
  const [custom] = customFunctions(scene, callee);
  const heading = paragraph({ code: argument }, ' (argument of ', { code: `${module}.${name}` }, ')');
  if (custom?.parameters.includes(argument)) {
    return [...heading, ...paragraph('Defined in ', scene.linkTo(custom.span), '.')];
  }
  const { version } = scene.target;
  if (UNWANTED.test(`${module}.${name}.${argument}`)) return [];
  const own = custom ? undefined : functionRanges(kind, module, name, argument);
  const global = globalArgumentReleases(argument);
  const description = descriptionOf(callee, argument);
  const retired = retiredArgument(`${kind}.${module}.${name}`, argument, version);
  if (!own && !description && !retired) return [];
  // Some, such as `creates`, have moved from a few functions to every state.
  const isGlobal =
    global !== undefined && !argumentDescription(module, name, argument) && (!own || inRange(version, global));
  // A function that passes its keywords on may take one that its signature lacks.
  const signature = findModule(kind, module, version)?.signature(name);
  const mayBePassedOn = signature?.others === 'unknown' && !signature.arguments.has(argument);
  const ranges = isGlobal ? [global] : mayBePassedOn ? undefined : own;
  return [
    ...(isGlobal
      ? paragraph({ code: argument }, isRequisite(argument) ? ' (requisite)' : ' (argument of any state)')
      : heading),
    ...paragraph(description?.text),
    ...valuesNote(description?.values ?? []),
    ...(retired ? paragraph(`Salt ${scene.target.label} no longer reads it.`) : releaseNote(scene, ranges)),
    ...paragraph('Write ', retired?.replacement === undefined ? undefined : { code: retired.replacement }, ' instead.'),
  ];
}

export function descriptionOf({ module, name }: Callee, argument: string): Description | undefined {
  return argumentDescription(module, name, argument) ?? globalArgumentDescription(argument);
}

function isRetired({ kind, module, name }: Callee, argument: string, version: Version): boolean {
  return retiredArgument(`${kind}.${module}.${name}`, argument, version) !== undefined;
}
