import type { Finding } from '../engine/finding.ts';
import type { Span } from '../source/source-file.ts';
import type { CloudConfig } from './config.ts';
import type { CloudDocument } from './documents.ts';
import type { Machine } from './machines.ts';

/** What follows when Salt raises while it loads its configuration. A finding that says so concerns every file. */
export const FATAL = 'every salt-cloud command fails';

/** Adds what the model knows of a finding's consequences, so that no rule has to. */
export function inContext(finding: Finding, config: CloudConfig, document?: CloudDocument): Finding {
  if (config.setup.loose?.skipped && !document && finding.severity === 'error') {
    return { ...finding, severity: 'warning', message: `If Salt were to read this file: ${finding.message}` };
  }
  return { ...finding, reach: () => reachOf(finding, config, document) };
}

function reachOf(
  { message, severity, span, affects = [] }: Finding,
  config: CloudConfig,
  document?: CloudDocument,
): Span[] {
  if (message.includes(FATAL)) return config.files.reader.documents.map(({ source }) => source.start);
  const places = new Set([span, ...affects]);
  const isLost = (place: Span): boolean =>
    document !== undefined && severity === 'error' && place.file === document.source;
  const suffers = ({ profile, provider, host }: Machine): boolean =>
    [profile, profile.parent, provider].some((each) => each && isLost(each.nameSpan)) ||
    (host !== undefined && profile.dropped && places.has(profile.nameSpan));
  return config
    .machines()
    .filter(suffers)
    .map(({ nameSpan }) => nameSpan);
}
