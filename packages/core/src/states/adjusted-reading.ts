import { remember } from '../collections.ts';
import { countAtOrBelow } from '../source/range.ts';
import type { JinjaEnvironment } from '../syntax/jinja/index.ts';
import { checkYaml } from '../syntax/yaml/check.ts';
import type { Dialect } from '../syntax/yaml/dialect.ts';
import { loadYaml, type LoadedYaml, type YamlText } from '../syntax/yaml/load.ts';
import { confidenceIn, type Document } from '../workspace/document.ts';
import { renderingsOf } from '../workspace/renderings.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { JinjaOptions } from './settings.ts';
import { withBlocksTrimmed } from './trimming.ts';

export interface AdjustedOptions {
  readonly dialect: Dialect;
  readonly environment?: JinjaEnvironment;
  /** The text may hold several YAML documents, of which only the faults are wanted. */
  readonly isStream: boolean;
  readonly trimming?: JinjaOptions;
}

/** Each rendering of a file that has something done to it between Jinja and the YAML loader. */
export function readAdjusted(
  file: OpenedFile,
  { dialect, environment, isStream, trimming }: AdjustedOptions,
): Document[] {
  const { texts, problems: templateProblems } = renderingsOf(file.source, environment);
  const base = { ...file, dialect, templateProblems, variants: Math.max(1, texts.length) };
  if (texts.length === 0) return [{ ...base, yaml: { duplicates: [] }, errorConfidence: 'certain', loaded: false }];
  // Most documents of a stream are the same in every rendering, and are left to the first.
  const loaded = new Map<number, YamlText>();
  const isNew = (part: YamlText): boolean => {
    const first = remember(loaded, part.span(0, 0).start, () => part);
    return first === part || first.text !== part.text || first.gaps.join() !== part.gaps.join();
  };
  return texts.map((printed) => {
    const text = trimming ? withBlocksTrimmed(printed, file.source, trimming) : printed;
    const parts = (isStream ? documentsIn(text).filter(isNew) : [text]).map((part) => ({
      part,
      yaml: isStream ? checkYaml(part, dialect) : loadYaml(part, dialect),
    }));
    const failed = parts.find(({ yaml }) => yaml.error);
    const all = parts.map(({ yaml }) => yaml);
    const confidence = failed ? confidenceIn(failed.part, failed.yaml) : 'certain';
    // The configuration in sight may be some other master's.
    const needsOption = failed && text !== printed && !isStream && !loadYaml(printed, dialect).error;
    return {
      ...base,
      yaml: isStream || !all[0] ? joined(all) : all[0],
      errorConfidence: needsOption && confidence === 'certain' ? 'likely' : confidence,
      loaded: !failed && file.unreadable === undefined && file.foreignEncoding?.kind !== 'binary',
    };
  });
}

/** A `---` at the start of a line ends whatever came before it, even a block of text. */
function documentsIn(stream: YamlText): YamlText[] {
  const { text, gaps } = stream;
  const starts = [...new Set([0, ...documentStarts(text)])];
  return starts.map((from, index) => {
    const to = starts[index + 1] ?? text.length;
    return {
      text: text.slice(from, to),
      gaps: gaps.slice(countAtOrBelow(gaps, from - 1), countAtOrBelow(gaps, to)).map((gap) => gap - from),
      span: (start, end) => stream.span(from + start, from + end),
    };
  });
}

function* documentStarts(text: string): Generator<number> {
  const lineBefore = (start: number): number => (start < 2 ? 0 : text.lastIndexOf('\n', start - 2) + 1);
  for (let marker = text.indexOf('\n---'); marker !== -1; marker = text.indexOf('\n---', marker + 1)) {
    if (text.charAt(marker + '\n---'.length).trim() !== '') continue;
    let start = marker + 1;
    // Directives belong to the document below them.
    while (start > 0 && text[lineBefore(start)] === '%') start = lineBefore(start);
    yield start;
  }
}

function joined(parts: readonly LoadedYaml[]): LoadedYaml {
  return {
    error: parts.find(({ error }) => error)?.error,
    duplicates: parts.flatMap(({ duplicates }) => duplicates),
    tab: parts.find(({ tab }) => tab)?.tab,
  };
}
