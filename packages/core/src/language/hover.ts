import type { LintRequest } from '../engine/lint.ts';
import { cloudDocumentation, mentionDocumentation } from './cloud/hover.ts';
import { CloudNames, mentionsAt } from './cloud/names.ts';
import { daemonOptionDocumentation } from './daemons.ts';
import type { Documentation } from './documentation.ts';
import { jinjaHover } from './jinja/meaning.ts';
import type { Hover } from './results.ts';
import { stateDocumentation } from './states/meaning.ts';
import { nodeOf, subjectAt, type Subject } from './subject.ts';
import type { Node } from './syntax/nodes.ts';
import { tagAt } from './syntax/tags.ts';

export function hoverAt(request: LintRequest, path: string, offset: number): Hover | undefined {
  const subject = subjectAt(request, path, offset);
  if (!subject) return undefined;
  const { scene, source, cloud } = subject;
  const tag = tagAt(source, offset);
  const inTag = tag && jinjaHover(scene, source, tag, offset);
  if (inTag?.documentation.length) return inTag;
  const [mention] = mentionsAt(source, cloud, offset);
  const node = nodeOf(subject, offset);
  const word = mention?.word ?? node?.word;
  const documentation = mention
    ? mentionDocumentation(scene, new CloudNames(scene, cloud), mention)
    : node && documentationOf(subject, node);
  return word && documentation?.length ? { span: source.span(word.start, word.end), documentation } : undefined;
}

function documentationOf({ scene, cloud, sls, daemon }: Subject, node: Node): Documentation {
  if (cloud) return cloudDocumentation(scene, cloud, node);
  if (sls) return stateDocumentation(scene, sls, node);
  return daemon && node.parent?.kind === 'root' ? daemonOptionDocumentation(scene, daemon, node.word.text) : [];
}
