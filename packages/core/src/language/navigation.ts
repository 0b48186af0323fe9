import type { LintRequest } from '../engine/lint.ts';
import { placeKey } from '../source/source-file.ts';
import { CloudNames, mentionsAt } from './cloud/names.ts';
import { cloudTargets } from './cloud/navigation.ts';
import { jinjaDefinitions } from './jinja/meaning.ts';
import { addressDefinitions } from './paths.ts';
import type { Definitions, Occurrence } from './results.ts';
import { stateTargets } from './states/meaning.ts';
import { placeOf } from './states/place.ts';
import { occurrencesOfStates, referenceAt } from './states/targets.ts';
import { nodeOf, subjectAt, type Subject } from './subject.ts';
import { tagAt } from './syntax/tags.ts';

export function definitionsAt(request: LintRequest, path: string, offset: number): Definitions | undefined {
  const subject = subjectAt(request, path, offset);
  if (!subject) return undefined;
  const { scene, source } = subject;
  const tag = tagAt(source, offset);
  const attempts = [
    () => tag && jinjaDefinitions(scene, source, tag, offset),
    () => addressDefinitions(scene, source, offset),
    () => wordDefinitions(subject, offset),
  ];
  for (const attempt of attempts) {
    const found = attempt();
    if (found?.targets.length) return found;
  }
  return undefined;
}

/** Of a provider, a profile or a state. */
export function referencesAt(request: LintRequest, path: string, offset: number): Occurrence[] {
  const subject = subjectAt(request, path, offset);
  if (!subject) return [];
  const { scene, source, cloud, sls } = subject;
  const [mention] = mentionsAt(source, cloud, offset);
  if (mention) {
    return new CloudNames(scene, cloud)
      .occurrencesOf(mention)
      .map(({ span, isDefinition }) => ({ span, isDefinition }));
  }
  const node = nodeOf(subject, offset);
  if (!node || !sls) return [];
  const place = placeOf(sls, node);
  if (place?.at === 'id') return occurrencesOfStates(scene, [source.span(node.word.start, node.word.end)]);
  return referenceAt(place, node) ? occurrencesOfStates(scene, stateTargets(scene, sls, node)) : [];
}

function wordDefinitions(subject: Subject, offset: number): Definitions | undefined {
  const { scene, source, cloud, sls } = subject;
  const mentions = mentionsAt(source, cloud, offset);
  if (mentions[0]) {
    const names = new CloudNames(scene, cloud);
    const spans = mentions.flatMap((mention) => names.definitionsOf(mention)).map(({ span }) => span);
    return { span: mentions[0].span, targets: [...new Map(spans.map((span) => [placeKey(span), span])).values()] };
  }
  const node = nodeOf(subject, offset);
  if (!node) return undefined;
  const targets = cloud ? cloudTargets(cloud, node) : sls ? stateTargets(scene, sls, node) : [];
  return { span: source.span(node.word.start, node.word.end), targets };
}
