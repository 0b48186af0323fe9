import { own } from '../../knowledge/module-records.ts';
import type { Span } from '../../source/source-file.ts';
import { readable } from '../../wording/phrases.ts';
import { paragraph, type Documentation } from '../documentation.ts';
import { argumentDocumentation } from '../functions/arguments.ts';
import { calleeOf, customFunctions, type Callee } from '../functions/catalogue.ts';
import { functionDocumentation, moduleDocumentation } from '../functions/documentation.ts';
import type { Scene } from '../scene.ts';
import type { Node } from '../syntax/nodes.ts';
import type { SlsFile } from './file.ts';
import { filesNamed } from './includes.ts';
import { calleeAt, kindOfClient, placeOf, type Place } from './place.ts';
import { referenceAt, statesNamed } from './targets.ts';

const MAX_LISTED = 10;
const SECTIONS = {
  include: 'Other SLS files, whose states join the run. A leading dot counts from the folder of this file.',
  extend: 'Changes states that other files declare. Their arguments are replaced, but require and watch are added to.',
  exclude: 'Takes states out of the run, by id or by sls, whichever file brings them in.',
};

/** Where the thing that a word of an SLS file names is defined. */
export function stateTargets(scene: Scene, file: SlsFile, node: Node): Span[] {
  const { source } = file;
  const place = placeOf(file, node);
  const reference = referenceAt(place, node);
  if (reference) return statesNamed(scene, source, node.word, reference.module).map(({ idSpan }) => idSpan);
  if (place?.at === 'sls') return filesNamed(scene, source, node.word).map(({ start }) => start);
  const callee = calleeNamed(place, node);
  return callee ? customFunctions(scene, callee).map(({ span }) => span) : [];
}

export function stateDocumentation(scene: Scene, file: SlsFile, node: Node): Documentation {
  const { source } = file;
  const { word } = node;
  const place = placeOf(file, node);
  const reference = referenceAt(place, node);
  if (reference) {
    return statesNamed(scene, source, word, reference.module)
      .slice(0, MAX_LISTED)
      .flatMap(({ callee, idSpan }) =>
        paragraph({ code: readable(`${callee.module}.${callee.name}`) }, ' at ', scene.linkTo(idSpan)),
      );
  }
  if (place?.at === 'sls') {
    return filesNamed(scene, source, word)
      .slice(0, MAX_LISTED)
      .flatMap(({ path, start }) => paragraph({ code: scene.pathOf(path), leadsTo: start }));
  }
  const section = place?.at === 'id' ? own(SECTIONS, word.text) : undefined;
  if (section !== undefined) {
    return [...paragraph({ code: word.text }, ' (section of a state file)'), ...paragraph(section)];
  }
  if (place?.at === 'argument' && node.kind === 'key') return argumentDocumentation(scene, place.callee, word.text);
  const callee = calleeNamed(place, node);
  if (callee?.name) return functionDocumentation(scene, callee);
  return callee ? moduleDocumentation(scene, callee.kind, callee.module) : [];
}

function calleeNamed(place: Place | undefined, node: Node): Callee | undefined {
  const { text } = node.word;
  switch (place?.at) {
    case 'state-function':
      return calleeAt(node);
    case 'argument':
      return node.kind === 'scalar' && place.callee.name === '' ? { ...place.callee, name: text } : undefined;
    case 'call':
      return calleeOf(place.kind, text);
    case 'reaction': {
      const [client = '', ...rest] = text.split('.');
      const kind = kindOfClient(client);
      return kind && calleeOf(kind, rest.join('.'));
    }
    default:
      return undefined;
  }
}
