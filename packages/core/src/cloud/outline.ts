import type { Range } from '../source/range.ts';
import { firstJinjaTag } from '../syntax/jinja/index.ts';
import { stringScalar } from '../syntax/yaml/scalars.ts';
import type { Entry, Mapping } from '../syntax/yaml/value.ts';
import type { Document } from '../workspace/document.ts';
import { nameOf, topLevelNames } from './discovery/content.ts';

/** The names in a file that we cannot load, so that what refers to them is not reported as well. */
export function outline({ source, yaml }: Document, range: Range | undefined): Mapping {
  const entries = new Map<string, Entry>();
  for (const match of range || yaml.error?.overLimit ? [] : topLevelNames(source.text)) {
    const span = source.span(match.index, match.index + match[0].length);
    const name = nameOf(match);
    entries.set(name, { name, key: stringScalar(name, span), value: { kind: 'unknown', text: '', span } });
  }
  const open =
    !yaml.error ||
    yaml.error.overLimit === true ||
    range !== undefined ||
    entries.has('include') ||
    firstJinjaTag(source.text) !== undefined;
  return { kind: 'mapping', entries, open, span: source.start };
}
