import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { itemsOf } from '../syntax/yaml/value.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { argumentOf, textOf, type Declaration } from './declarations.ts';
import type { RenderedSource } from './templates.ts';

/** These render their source as Jinja unless told otherwise. */
const RENDER_BY_DEFAULT = ['append', 'prepend', 'blockreplace'];

/** The files of the tree that a state renders as Jinja. */
export function renderedSources(from: OpenedFile, declaration: Declaration): RenderedSource[] {
  const template = argumentOf(declaration, 'template');
  const byDefault = declaration.module === 'file' && RENDER_BY_DEFAULT.includes(declaration.function ?? '');
  if (template ? textOf(template.value) !== 'jinja' : !byDefault) return [];
  const isScript = declaration.module === 'cmd';
  const source = argumentOf(declaration, 'source') ?? argumentOf(declaration, isScript ? 'name' : 'sources');
  return itemsOf(source?.value).flatMap((item) => {
    const path = /^salt:\/\/([^?]*)/.exec(textOf(item) ?? '')?.[1]?.replace(/(?<!\/)\/+$/, '') ?? '';
    // With nothing known of its last part, a source would match files that are not templates at all.
    const isVague = path.endsWith(UNKNOWN_TEXT) || !/\w/.test(path);
    return isVague ? [] : { from, path, recursive: declaration.function === 'recurse' };
  });
}
