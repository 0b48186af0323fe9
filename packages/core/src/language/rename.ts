import type { LintRequest } from '../engine/lint.ts';
import type { Span } from '../source/source-file.ts';
import type { Mention } from './cloud/mentions.ts';
import { CloudNames, mentionsAt } from './cloud/names.ts';
import { placesToRename, renameCloudName } from './cloud/rename.ts';
import type { Refusal, Renaming } from './results.ts';
import type { Scene } from './scene.ts';
import { subjectAt } from './subject.ts';

/** The name that a rename at the offset would change. */
export function prepareRenameAt(
  request: LintRequest,
  path: string,
  offset: number,
): { span: Span; name: string } | Refusal {
  const found = renameable(request, path, offset);
  if ('refusal' in found) return found;
  const { scene, names, mention } = found;
  const places = placesToRename(scene, names, mention);
  return 'refusal' in places ? places : { span: mention.span, name: mention.name };
}

export function renameAt(request: LintRequest, path: string, offset: number, newName: string): Renaming | Refusal {
  const found = renameable(request, path, offset);
  return 'refusal' in found ? found : renameCloudName(found.scene, found.names, found.mention, newName);
}

/** A state's ID is its default `name`, and a host's name is its identity, so a new one would change what Salt does. */
function renameable(
  request: LintRequest,
  path: string,
  offset: number,
): { scene: Scene; names: CloudNames; mention: Mention } | Refusal {
  const subject = subjectAt(request, path, offset);
  const [mention] = subject ? mentionsAt(subject.source, subject.cloud, offset) : [];
  if (!subject || !mention) return { refusal: 'Only the name of a cloud provider or profile can be renamed.' };
  return { scene: subject.scene, names: new CloudNames(subject.scene, subject.cloud), mention };
}
