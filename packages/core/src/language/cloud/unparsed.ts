import { mayBeCloudFile } from '../../cloud/discovery/content.ts';
import type { Span } from '../../source/source-file.ts';
import { readDocument, STATE_TEMPLATE } from '../../workspace/document.ts';
import type { Scene } from '../scene.ts';
import { keysOf, scalarsOf } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import { everyCloudFile } from './files.ts';
import type { Mention } from './mentions.ts';

/**
 * Where a file that does not parse reads as if it named the provider or profile. One that is known by its content alone
 * is then no longer known, and cannot be told from another tool's file, so it must not be rewritten.
 */
export function unparsedMentions(scene: Scene, { role, name, span }: Mention): Span[] {
  const { workspace, configuration } = scene.project;
  const known = new Set([span.file.path, ...everyCloudFile(scene).map(({ source }) => source.path)]);
  const keys = role === 'provider' ? ['provider', 'extends'] : ['extends'];
  return scene.project.files().flatMap((path) => {
    if (known.has(path) || path.endsWith('.sls') || !mayBeCloudFile(path) || configuration.kindOf(path)) return [];
    const file = workspace.open(path);
    const { source } = file;
    if (!source.text.includes(name)) return [];
    const top = keysOf(outlineOf(source));
    const values = top
      .flatMap((node) => keysOf(node).flatMap((key) => [key, ...keysOf(key)]))
      .flatMap((key) => (keys.includes(key.word.text) ? scalarsOf(key) : []));
    const headings = role === 'profile' ? top.filter(({ children }) => children[0]?.kind === 'item') : [];
    const found = [...headings, ...values].filter(({ word }) => word.text.split(':')[0] === name);
    if (found.length === 0 || readDocument(file, { dialect: 'salt', environment: STATE_TEMPLATE }).loaded) return [];
    return found.map(({ word }) => source.span(word.start, word.end));
  });
}
