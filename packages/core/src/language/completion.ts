import type { LintRequest } from '../engine/lint.ts';
import { cloudCandidates } from './cloud/completion.ts';
import { daemonCandidates } from './daemons.ts';
import { jinjaCompletions } from './jinja/completion.ts';
import { addressCompletions } from './paths.ts';
import type { Completions } from './results.ts';
import { stateCandidates } from './states/completion.ts';
import { subjectAt } from './subject.ts';
import { cursorAt, offer, underListedKey } from './syntax/cursor.ts';
import { keysAbove } from './syntax/nodes.ts';
import { tagAt } from './syntax/tags.ts';

export function completionsAt(request: LintRequest, path: string, offset: number): Completions | undefined {
  const subject = subjectAt(request, path, offset);
  if (!subject) return undefined;
  const { scene, source, cloud, sls, daemon } = subject;
  const address = addressCompletions(scene, source, offset);
  if (address) return address;
  const tag = tagAt(source, offset);
  if (tag) return jinjaCompletions(scene, source, tag, offset);
  const cursor = cursorAt(source, offset, cloud?.range);
  if (!cursor) return undefined;
  if (cloud) {
    const isAmongHosts = cloud.kind === 'cloud-map' && keysAbove(cursor.node).length === 1;
    const meant = isAmongHosts ? underListedKey(cursor) : cursor;
    return meant && offer(meant, cloudCandidates(scene, cloud, meant.node));
  }
  if (daemon) return offer(cursor, daemonCandidates(scene, daemon, cursor.node));
  const inState = underListedKey(cursor);
  return sls && inState && offer(inState, stateCandidates(scene, sls, inState));
}
