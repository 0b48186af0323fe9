import { memoize, remember } from '../collections.ts';
import type { Range } from '../source/range.ts';
import { UNKNOWN_TEXT, type JinjaEnvironment } from '../syntax/jinja/index.ts';
import type { Dialect } from '../syntax/yaml/dialect.ts';
import { loadYaml, type LoadedYaml, type YamlText } from '../syntax/yaml/load.ts';
import { renderingsOf, type Rendered, type TemplateProblem } from './renderings.ts';
import type { OpenedFile } from './workspace.ts';

/** A file, or a part of one, as Salt would read it: rendered if it is a template, then loaded as YAML. */
export interface Document extends OpenedFile {
  readonly dialect: Dialect;
  readonly yaml: LoadedYaml;
  readonly templateProblems: readonly TemplateProblem[];
  /** How many readings it has, because of conditions that only rendering can decide. */
  readonly variants: number;
  /** How far a YAML error can be trusted: it may come from what we had to guess while rendering. */
  readonly errorConfidence: 'certain' | 'likely' | 'doubtful';
  /** False when we could not get at the data, for whatever reason. */
  readonly loaded: boolean;
}

/** How Salt comes to read a file. For a loose one we cannot tell. */
export type Role = 'main' | 'included' | 'map' | 'loose' | 'sls';

/** A document, with the part that it plays. */
export interface CheckedDocument extends Document {
  readonly role: Role;
  /** What Salt does when it cannot load the file, as a clause. */
  readonly onFailure: string;
  /** The renderer that the file asks for, where we cannot follow it. */
  readonly foreignRenderer?: string;
}

export interface DocumentSubjects {
  /** Each YAML file that a model has read, with the outcome of rendering and parsing it. */
  document: CheckedDocument;
}

export interface ReadOptions {
  readonly dialect: Dialect;
  /** Render it as Jinja first. */
  readonly environment?: JinjaEnvironment;
  /** Read only this part of the file. */
  readonly range?: Range;
  readonly variant?: number;
}

/** A template that a state renders may be given any name through `context` and `defaults`. */
export const STATE_TEMPLATE: JinjaEnvironment = { globals: 'any', saltFunctions: true };

const documentsOf = memoize<Rendered, Map<string, Document>>(() => new Map());

/** Results are kept for as long as the file is, since most releases read a file alike. */
export function readDocument(file: OpenedFile, { dialect, environment, range, variant = 0 }: ReadOptions): Document {
  const rendered = renderingsOf(file.source, environment, range);
  const { texts, problems } = rendered;
  const index = variant < texts.length ? variant : 0;
  return remember(documentsOf(rendered), `${dialect} ${index}`, () => {
    const text = texts[index];
    const yaml = text ? loadYaml(text, dialect) : { duplicates: [] };
    const hasText = file.unreadable === undefined && file.foreignEncoding?.kind !== 'binary';
    return {
      ...file,
      dialect,
      yaml,
      templateProblems: problems,
      variants: Math.max(1, texts.length),
      errorConfidence: text ? confidenceIn(text, yaml) : 'certain',
      loaded: hasText && text !== undefined && !yaml.error,
    };
  });
}

/** An error within a line of something that rendering had to guess may come from the guess. */
export function confidenceIn({ text, gaps }: YamlText, { error }: LoadedYaml): Document['errorConfidence'] {
  if (!error || (gaps.length === 0 && !text.includes(UNKNOWN_TEXT))) return 'certain';
  if (error.offset === undefined) return 'likely';
  const start = text.lastIndexOf('\n', text.lastIndexOf('\n', error.offset) - 1);
  const end = `${text}\n\n`.indexOf('\n', `${text}\n`.indexOf('\n', error.offset) + 1);
  const nearGuess = gaps.some((gap) => gap > start && gap <= end) || text.slice(start + 1, end).includes(UNKNOWN_TEXT);
  return nearGuess ? 'doubtful' : gaps.length === 0 ? 'certain' : 'likely';
}
