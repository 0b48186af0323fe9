import { inRange } from '../../knowledge/version.ts';
import { callableNames, grainLoss, grainShapes, supplyOf } from '../../templates/facts.ts';
import { details, lineNote } from '../releases.ts';
import type { Scene } from '../scene.ts';
import type { Candidate } from '../syntax/cursor.ts';

/** What Salt gives the template of a state or a pillar. */
export function contextCandidates(): Candidate[] {
  const names = ['salt', 'grains', 'pillar', 'opts', 'saltenv', 'sls', 'slspath', 'tpldir'];
  return names.map((label, index) => ({ label, sort: 'variable', detail: 'from Salt', rank: 1 + index }));
}

/** Jinja's own are all offered, since a Salt release does not fix the release of Jinja. */
export function callableCandidates(scene: Scene, kind: 'filter' | 'test'): Candidate[] {
  return callableNames(kind).flatMap((label): Candidate | [] => {
    const { salt, jinja } = supplyOf(kind, label) ?? {};
    const has = (version: string): boolean => jinja !== undefined || (salt !== undefined && inRange(version, salt));
    if (!scene.versions.some(has)) return [];
    const detail = details(`${jinja === undefined ? 'Salt' : 'Jinja'} ${kind}`, lineNote(scene, has));
    return { label, sort: 'function', detail };
  });
}

export function grainCandidates(): Candidate[] {
  return [...grainShapes().keys()].flatMap((label) => (grainLoss(label) ? [] : { label, sort: 'option' }));
}
