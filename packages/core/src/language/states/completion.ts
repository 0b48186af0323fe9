import type { SourceFile } from '../../source/source-file.ts';
import { argumentCandidates, descriptionOf } from '../functions/arguments.ts';
import { dottedCandidates, functionCandidates, moduleCandidates } from '../functions/catalogue.ts';
import { details } from '../releases.ts';
import type { Scene } from '../scene.ts';
import { valueCandidates, type Candidate, type Cursor } from '../syntax/cursor.ts';
import { keysAbove, keysOf, scalarsOf, type Node } from '../syntax/nodes.ts';
import type { SlsFile } from './file.ts';
import { companyOf, slsCandidates, withIncluded } from './includes.ts';
import { kindOfClient, placeOf, type Place } from './place.ts';
import { handlesIn, type Handle } from './targets.ts';

const MATCHERS = 'glob compound grain grain_pcre pillar pillar_pcre pillar_exact pcre list nodegroup ipcidr data range';
const RETRY_KEYS = 'attempts interval until splay';

export function stateCandidates(scene: Scene, file: SlsFile, { node, typed }: Cursor): Candidate[] {
  const { source } = file;
  const place = placeOf(file, node);
  const siblings = new Set(scalarsOf(keysAbove(node).at(-1)).map(({ word }) => word.text));
  const isNew = ({ label }: Candidate): boolean => !siblings.has(label);
  switch (place?.at) {
    case 'id':
      return ['include', 'extend', 'exclude']
        .filter((label) => !keysOf(node.parent).some(({ word }) => word.text === label))
        .map((label) => ({ label, sort: 'option', takes: 'block' }));
    case 'extended-id':
      return handlesAround(scene, source, node)
        .filter(({ isId, idSpan }) => isId && idSpan.file !== source)
        .map((handle) => ({ ...targetCandidate(scene, source, handle), takes: 'block' }));
    case 'state-function':
      return stateFunctionCandidates(scene, node, typed);
    case 'argument':
      return callCandidates(scene, source, node, place);
    case 'value':
      return argumentValueCandidates(node, place);
    case 'call':
      return dottedCandidates(scene, place.kind, typed).map((each) =>
        each.sort === 'function' ? { ...each, takes: 'block', isListed: true } : each,
      );
    case 'reaction':
      return reactionCandidates(scene, typed);
    case 'requisite':
      return requisiteCandidates(scene, source, node).filter(isNew);
    case 'target':
      return targetCandidates(scene, source, node, place.module);
    case 'sls':
      return slsNameCandidates(scene, source, typed, place).filter(isNew);
    case 'matcher':
      return valueCandidates(MATCHERS.split(' '));
    default:
      return [];
  }
}

function argumentValueCandidates(node: Node, { callee, argument }: Extract<Place, { at: 'value' }>): Candidate[] {
  if (argument === 'retry' && !node.isValue) {
    const present = keysOf(node.parent).map(({ word }) => word.text);
    return RETRY_KEYS.split(' ').flatMap((label, rank) =>
      present.includes(label) ? [] : { label, sort: 'argument', takes: 'value', rank },
    );
  }
  if (argument === 'source' && ['file', 'archive', 'cmd'].includes(callee.module)) {
    return [{ label: 'salt://', sort: 'folder', isVerbatim: true, isListed: true }];
  }
  return node.isValue ? valueCandidates(descriptionOf(callee, argument)?.values ?? []) : [];
}

/** Salt allows one state of each module under an ID. */
function stateFunctionCandidates(scene: Scene, node: Node, typed: string): Candidate[] {
  const others = keysOf(node.parent).filter((each) => each !== node);
  const used = new Set(others.map(({ word }) => word.text.split('.')[0]));
  const [wanted, started] = typed.split('.');
  const modules = moduleCandidates(scene, 'states').filter(
    ({ label }) => !used.has(label) && (started === undefined || label === wanted),
  );
  const functions = modules.flatMap(({ label }) => functionCandidates(scene, 'states', label, `${label}.`));
  const longForms = started === undefined && !node.isValue ? modules.map((each) => ({ ...each, rank: 3 })) : [];
  return [...functions, ...longForms].map((each) => ({ ...each, takes: 'block' }));
}

function callCandidates(
  scene: Scene,
  source: SourceFile,
  node: Node,
  { callee, call }: Extract<Place, { at: 'argument' }>,
): Candidate[] {
  const present = new Set(keysOf(call).map(({ word }) => word.text));
  const [top, id] = keysAbove(call);
  const extended =
    top?.word.text === 'extend' && callee.name === ''
      ? handlesAround(scene, source, node).find(
          (each) => each.name === id?.word.text && each.callee.module === callee.module,
        )
      : undefined;
  const functions =
    callee.name === '' && !extended && node.kind === 'scalar' ? functionCandidates(scene, 'states', callee.module) : [];
  // Without a `name`, the function to run is written as an argument.
  const runsFunction =
    callee.module === 'module' && callee.name !== '' && node.kind === 'scalar' && !present.has('name');
  const modules = runsFunction ? moduleCandidates(scene, 'modules').map((each) => ({ ...each, rank: 9 })) : [];
  return [
    ...[...functions, ...modules].map((each) => ({ ...each, isListed: true })),
    ...argumentCandidates(scene, extended?.callee ?? callee).filter(({ label }) => !present.has(label)),
  ];
}

/** A requisite finds an SLS file only if that is part of the run, so those that are included come first. */
function slsNameCandidates(
  scene: Scene,
  source: SourceFile,
  typed: string,
  { isListed, mayBeRelative }: Extract<Place, { at: 'sls' }>,
): Candidate[] {
  const { tree } = scene.states();
  const included = new Set(isListed ? [] : withIncluded(scene, source).map(({ path }) => tree.names.slsName(path)));
  return slsCandidates(scene, source, typed, mayBeRelative).map((each) => ({
    ...each,
    isListed,
    rank: included.has(each.label) ? -1 : each.rank,
  }));
}

function reactionCandidates(scene: Scene, typed: string): Candidate[] {
  const [client = '', started] = typed.split('.');
  if (started === undefined) return ['local', 'runner', 'wheel', 'caller'].map((label) => ({ label, sort: 'module' }));
  const kind = kindOfClient(client);
  const candidates = kind ? dottedCandidates(scene, kind, typed, `${client}.`) : [];
  return candidates.map((each) => (each.sort === 'function' ? { ...each, takes: 'block' } : each));
}

/** The modules that have a state in sight, then bare IDs, then the modules of the rest of the run. */
function requisiteCandidates(scene: Scene, source: SourceFile, node: Node): Candidate[] {
  const handles = handlesAround(scene, source, node);
  const modulesOf = (states: readonly Handle[]): string[] =>
    [...new Set(states.map(({ callee }) => callee.module))].filter((module) => /^\w+$/.test(module));
  const kind = (label: string, rank: number): Candidate => ({
    label,
    sort: 'module',
    takes: 'value',
    isListed: true,
    rank,
  });
  const kinds = [
    ...[...modulesOf(handles), 'sls'].map((label) => kind(label, -1)),
    ...modulesOf(handlesAround(scene, source, node, companyOf(scene, source))).map((label) => kind(label, 10)),
  ];
  if (node.kind === 'key') return kinds;
  const ids = handles
    .filter(({ isId }) => isId)
    .map((handle) => ({ ...targetCandidate(scene, source, handle), isListed: true }));
  return [...kinds, ...ids];
}

/** A target need only be in the same run, so those that other files bring in come last. */
function targetCandidates(scene: Scene, source: SourceFile, node: Node, module: string | undefined): Candidate[] {
  const candidatesIn = (files: readonly SourceFile[]): Candidate[] =>
    handlesAround(scene, source, node, files)
      .filter(({ callee }) => module === undefined || callee.module === module)
      .map((handle) => targetCandidate(scene, source, handle));
  const included = withIncluded(scene, source);
  const others = candidatesIn(companyOf(scene, source).filter((file) => !included.includes(file)));
  return [
    ...candidatesIn(included),
    ...others.map((each) => ({
      ...each,
      detail: details(each.detail, 'not included here'),
      rank: 10 + (each.rank ?? 0),
    })),
  ];
}

/** The states of some files, less the one at the cursor. */
function handlesAround(
  scene: Scene,
  source: SourceFile,
  node: Node,
  files: readonly SourceFile[] = withIncluded(scene, source),
): Handle[] {
  const [id, call] = keysAbove(node);
  const isOwner = ({ idSpan, callee }: Handle): boolean =>
    idSpan.file === source && idSpan.start === id?.word.start && callee.module === call?.word.text.split('.')[0];
  return files
    .flatMap((file) => handlesIn(scene, file))
    .filter((each) => !each.isSecret && !isOwner(each) && !each.name.includes('\n'))
    .filter(({ isTemplate, idSpan }) => !isTemplate || idSpan.file === source);
}

function targetCandidate(
  scene: Scene,
  source: SourceFile,
  { name, isId, isTemplate, callee, idSpan }: Handle,
): Candidate {
  const detail = details(`${callee.module}.${callee.name}`.replace(/[^\w.].*/, '...'), scene.briefly(idSpan));
  return {
    label: name,
    sort: 'state',
    detail,
    isVerbatim: isTemplate,
    rank: (isId ? 0 : 2) + (idSpan.file === source ? 0 : 1),
  };
}
