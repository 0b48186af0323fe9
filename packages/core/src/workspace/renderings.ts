import { remember } from '../collections.ts';
import type { Range } from '../source/range.ts';
import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import {
  firstJinjaTag,
  jinjaOf,
  renderJinja,
  type JinjaEnvironment,
  type JinjaProblem,
  type FoundImport,
  leadToTheSame,
  recordingImports,
  type RenderResult,
} from '../syntax/jinja/index.ts';
import type { YamlText } from '../syntax/yaml/load.ts';

export interface TemplateProblem extends Pick<JinjaProblem, 'kind' | 'message' | 'certain'> {
  readonly span: Span;
}

/** The texts that a file may come to, placed in its source. */
export interface Rendered {
  readonly texts: readonly YamlText[];
  readonly problems: readonly TemplateProblem[];
  /** What its imports led to. It holds for as long as they lead to the same. */
  readonly imports: readonly FoundImport[];
}

const keptFor = perSource(() => new Map<string, Rendered>());

/** With no environment, the text is taken as it is. */
export function renderingsOf(source: SourceFile, environment?: JinjaEnvironment, range?: Range): Rendered {
  const kept = keptFor(source);
  const key = JSON.stringify([range?.start, environment]);
  if (!leadToTheSame(kept.get(key)?.imports ?? [], environment?.libraries)) kept.delete(key);
  return remember(kept, key, () => render(source, environment, range));
}

function render(source: SourceFile, environment?: JinjaEnvironment, range?: Range): Rendered {
  const text = range ? source.text.slice(range.start, range.end) : source.text;
  const offset = range?.start ?? 0;
  if (!environment || !firstJinjaTag(text)) return unrendered(source, text, offset);
  const { libraries, imports } = recordingImports(environment.libraries);
  const result = renderJinja(text, { ...environment, libraries }, range ? undefined : jinjaOf(source));
  return { ...placed(result, source, offset), imports };
}

// These two stand apart so that their closures, which outlive the run, do not keep its environment alive.

function unrendered(source: SourceFile, text: string, offset: number): Rendered {
  const span = (start: number, end: number): Span => source.span(offset + start, offset + end);
  return { texts: [{ text, gaps: [], span }], problems: [], imports: [] };
}

function placed({ renderings, problems }: RenderResult, source: SourceFile, offset: number): Omit<Rendered, 'imports'> {
  const spanOf = ({ start, end }: Range): Span => source.span(offset + start, offset + end);
  return {
    texts: renderings.map((rendering) => ({
      text: rendering.text,
      gaps: rendering.gaps,
      span: (start, end) => spanOf(rendering.sourceRange(start, end)),
    })),
    problems: problems.map(({ kind, message, certain, ...place }) => ({ kind, message, certain, span: spanOf(place) })),
  };
}
