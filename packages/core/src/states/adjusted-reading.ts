import { countAtOrBelow, type SourceFile } from '../source/source-file.ts';
import { firstJinjaTag, renderJinja, UNKNOWN_TEXT, type JinjaEnvironment } from '../syntax/jinja/index.ts';
import type { Dialect } from '../syntax/yaml/dialect.ts';
import { loadYaml, type LoadedYaml, type YamlText } from '../syntax/yaml/load.ts';
import type { Document } from '../workspace/document.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { JinjaOptions } from './settings.ts';
import { withBlocksTrimmed } from './trimming.ts';

export interface AdjustedOptions {
  readonly dialect: Dialect;
  readonly environment?: JinjaEnvironment;
  /** The text may hold several YAML documents, and the value is the list of them. */
  readonly isStream: boolean;
  readonly trimming?: JinjaOptions;
}

const DOCUMENT_START = /^(?:%.*\r?\n)*---(?=\s|$)/gm;

/** Each rendering of a file that has something done to it between Jinja and the YAML loader. */
export function readAdjusted(
  file: OpenedFile,
  { dialect, environment, isStream, trimming }: AdjustedOptions,
): Document[] {
  const { texts, templateProblems } = render(file.source, environment);
  const base = { ...file, dialect, templateProblems, variants: Math.max(1, texts.length) };
  if (texts.length === 0) return [{ ...base, yaml: { duplicates: [] }, errorConfidence: 'certain', loaded: false }];
  return texts.map((printed) => {
    const text = trimming ? withBlocksTrimmed(printed, file.source, trimming) : printed;
    const parts = (isStream ? documentsIn(text) : [text]).map((part) => ({ part, yaml: loadYaml(part, dialect) }));
    const failed = parts.find(({ yaml }) => yaml.error);
    const all = parts.map(({ yaml }) => yaml);
    const confidence = failed ? confidenceIn(failed.part, failed.yaml) : 'certain';
    // The configuration in sight may be some other master's.
    const needsOption = failed && text !== printed && !isStream && !loadYaml(printed, dialect).error;
    return {
      ...base,
      yaml: isStream || !all[0] ? joined(all, text) : all[0],
      errorConfidence: needsOption && confidence === 'certain' ? 'likely' : confidence,
      loaded: !failed && file.unreadable === undefined && file.foreignEncoding?.kind !== 'binary',
    };
  });
}

function render(
  source: SourceFile,
  environment: JinjaEnvironment | undefined,
): { texts: YamlText[] } & Pick<Document, 'templateProblems'> {
  const { text } = source;
  if (!environment || !firstJinjaTag(text)) {
    return { texts: [{ text, gaps: [], span: (start, end) => source.span(start, end) }], templateProblems: [] };
  }
  const { renderings, problems } = renderJinja(text, environment);
  return {
    texts: renderings.map((rendering) => ({
      text: rendering.text,
      gaps: rendering.gaps,
      span(start, end) {
        const range = rendering.sourceRange(start, end);
        return source.span(range.start, range.end);
      },
    })),
    templateProblems: problems.map(({ start, end, ...problem }) => ({ ...problem, span: source.span(start, end) })),
  };
}

/** A `---` at the start of a line ends whatever came before it, even a block of text. */
function documentsIn(stream: YamlText): YamlText[] {
  const { text, gaps } = stream;
  const starts = [...new Set([0, ...Array.from(text.matchAll(DOCUMENT_START), ({ index }) => index)])];
  return starts.map((from, index) => {
    const to = starts[index + 1] ?? text.length;
    return {
      text: text.slice(from, to),
      gaps: gaps.slice(countAtOrBelow(gaps, from - 1), countAtOrBelow(gaps, to)).map((gap) => gap - from),
      span: (start, end) => stream.span(from + start, from + end),
    };
  });
}

function joined(parts: readonly LoadedYaml[], stream: YamlText): LoadedYaml {
  const error = parts.find((part) => part.error)?.error;
  const items = parts.flatMap(({ value }) => value ?? []);
  return {
    value: error ? undefined : { kind: 'list', items, open: true, span: stream.span(0, stream.text.length) },
    error,
    duplicates: parts.flatMap(({ duplicates }) => duplicates),
    tab: parts.find(({ tab }) => tab)?.tab,
  };
}

/** An error within a line of something that rendering had to guess may come from the guess. */
function confidenceIn({ text, gaps }: YamlText, { error }: LoadedYaml): Document['errorConfidence'] {
  const guesses = [...gaps, ...Array.from(text.matchAll(new RegExp(UNKNOWN_TEXT, 'g')), ({ index }) => index)];
  const offset = error?.offset;
  if (guesses.length === 0) return 'certain';
  if (offset === undefined) return 'likely';
  const isNear = (guess: number): boolean =>
    !/\n.*\r?\n/.test(text.slice(Math.min(guess, offset), Math.max(guess, offset)));
  return guesses.some(isNear) ? 'doubtful' : gaps.length === 0 ? 'certain' : 'likely';
}
