import type { Span } from '../../source/source-file.ts';
import { keysOf, membersOf, type Node } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import { settingPlace, type CloudFile } from './files.ts';

/** Where a deploy script, or a host that another requires, is defined. */
export function cloudTargets(file: CloudFile, node: Node): Span[] {
  const { source, range, config } = file;
  const { text } = node.word;
  const [option, ...deeper] = settingPlace(file, node)?.path ?? [];
  if (node.kind !== 'scalar' || deeper.length > 0) return [];
  if (option?.word.text === 'script') {
    const lookup = config.scripts.named(text);
    return lookup.kind === 'local' ? [lookup.file.source.start] : [];
  }
  if (option?.word.text !== 'requires') return [];
  const hosts = keysOf(outlineOf(source, range)).flatMap(membersOf);
  return hosts.flatMap(({ word }) => (word.text === text ? source.span(word.start, word.end) : []));
}
