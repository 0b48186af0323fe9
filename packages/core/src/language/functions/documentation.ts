import { replacementAdvice } from '../../knowledge/extensions.ts';
import { nounOfKind, type ModuleKind } from '../../knowledge/module-kinds.ts';
import { findModule, functionRanges, moduleHistory, type Signature } from '../../knowledge/modules.ts';
import { renamedFunction, renamedModule } from '../../knowledge/states.ts';
import { parseRange } from '../../knowledge/version.ts';
import { functionDescription, leadingParameters } from '../descriptions.ts';
import { listing, paragraph, type Documentation } from '../documentation.ts';
import { releaseNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import { customFunctions, type Callee } from './catalogue.ts';

const LINE_WIDTH = 76;

export function functionDocumentation(scene: Scene, callee: Callee): Documentation {
  const { kind, module, name } = callee;
  const [custom] = customFunctions(scene, callee);
  if (custom) {
    return [
      ...signatureListing(callee, custom.parameters),
      ...paragraph('Defined in ', scene.linkTo(custom.span), '.'),
    ];
  }
  const ranges = functionRanges(kind, module, name);
  if (!ranges) return [];
  const renamed = renamedFunction(`${kind}.${module}.${name}`);
  return [
    ...signatureListing(callee, parametersOf(scene, callee)),
    ...paragraph(functionDescription(kind, module, name)),
    ...releaseNote(scene, ranges),
    ...(renamed === undefined ? departure(kind, module) : paragraph('Later releases call it ', { code: renamed }, '.')),
  ];
}

export function moduleDocumentation(scene: Scene, kind: ModuleKind, module: string): Documentation {
  const history = moduleHistory(kind, module);
  if (!history) return [];
  return [
    ...paragraph({ code: module }, ` (${nounOfKind(kind)})`),
    ...releaseNote(scene, [history.releases]),
    ...departure(kind, module),
  ];
}

/** In the newest of the user's releases that has the function. */
function signatureOf({ versions }: Scene, { kind, module, name }: Callee): Signature | undefined {
  return versions.map((version) => findModule(kind, module, version)?.signature(name)).findLast(Boolean);
}

function parametersOf(scene: Scene, callee: Callee): string[] {
  const signature = signatureOf(scene, callee);
  const leading = [
    ...(callee.kind === 'states' ? ['name'] : []),
    ...leadingParameters(callee.kind, callee.module, callee.name),
  ];
  if (!signature) return [...leading, '...'];
  const known = leading.filter((name) => signature.arguments.has(name));
  return [
    ...new Set([...known, ...[...signature.arguments].sort()]),
    ...(signature.others === 'rejected' ? [] : ['**kwargs']),
  ];
}

function signatureListing({ module, name }: Callee, parameters: readonly string[]): Documentation {
  const text = `${module}.${name}(${parameters.join(', ')})`;
  const lines = text.match(new RegExp(`\\S.{0,${LINE_WIDTH}}(?= |$)|\\S+`, 'g')) ?? [];
  return listing('python', lines.join('\n    '));
}

/** The way out, for a module that the newest release no longer has. */
function departure(kind: ModuleKind, module: string): Documentation {
  const until = parseRange(moduleHistory(kind, module)?.releases ?? '*').at(-1)?.until;
  if (until === undefined) return [];
  const renamed = renamedModule(kind, module);
  if (renamed !== undefined) return paragraph('Later releases call the module ', { code: renamed }, '.');
  return paragraph(`From ${until} on: ${replacementAdvice(kind, module)}.`);
}
