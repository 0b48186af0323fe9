import { groupBy } from '../../collections.ts';
import { SourceFile } from '../../source/source-file.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';
import type { Dialect } from '../../syntax/yaml/dialect.ts';
import { itemsOf, stringOf, valueOf, type Entry, type Value } from '../../syntax/yaml/value.ts';
import { readable } from '../../wording/phrases.ts';
import { readDocument, STATE_TEMPLATE } from '../../workspace/document.ts';
import type { OpenedFile } from '../../workspace/workspace.ts';
import { unknownCondition, type Condition } from './condition.ts';
import type { Grant } from './grant.ts';
import type { Matchers } from './matchers.ts';

export interface TopFile {
  readonly file: OpenedFile;
  readonly kind: 'state' | 'pillar';
  /** The path of the top file that includes it, or else its own. */
  readonly owner: string;
}

/** The ways that a template asks for the minion's ID. */
const ID_LOOKUP =
  /(?<![\w.])(?:(?:grains|opts)(?:\.id\b|\[ *(["'])id\1 *\])|(?:(?:grains|opts)\.get|salt(?:\.(?:grains|config)\.get|\[["'](?:grains|config)\.get["']\]))\( *(["'])id\2 *(?:,[^()\n]*)?\))/g;
const JINJA_TAG = /\{[{%][^]*?(?:[}%]\}|$)/g;

/** The file with this ID in place of each lookup of it; undefined if it has none. */
export function withId({ source }: OpenedFile, id: string): OpenedFile | undefined {
  const text = source.text.replace(JINJA_TAG, (tag) => tag.replace(ID_LOOKUP, () => JSON.stringify(id)));
  return text === source.text ? undefined : { source: new SourceFile(source.path, text) };
}

/** The data of each way that the file can render, or why there is none. */
export function renderTop(file: OpenedFile, dialect: Dialect): (Value | undefined)[] | string {
  if (file.unreadable !== undefined) return file.unreadable;
  const renderers = /^#!(?!\/)(.*)/.exec(file.source.text)?.[1]?.split('|') ?? [];
  const foreign = renderers.map((name) => name.trim()).find((name) => !['jinja', 'yaml', 'json'].includes(name));
  if (foreign !== undefined) return `it is rendered with ${foreign}`;
  const read = (variant: number): ReturnType<typeof readDocument> =>
    readDocument(file, { dialect, environment: STATE_TEMPLATE, variant });
  const first = read(0);
  const loaded = Array.from({ length: first.variants }, (_, variant) => read(variant)).filter((each) => each.loaded);
  if (loaded.length > 0) return loaded.map(({ yaml }) => yaml.value);
  const problem = first.yaml.error ?? first.templateProblems[0];
  return problem ? `line ${file.source.position(problem.span.start).line}: ${problem.message}` : 'it is not text';
}

export function grantsOfTop(top: TopFile, renderings: readonly (Value | undefined)[], matchers: Matchers): Grant[] {
  const grants = renderings.flatMap((data, variant) =>
    entriesOf(data)
      .filter(({ name }) => name !== 'include')
      .flatMap((environment) =>
        entriesOf(environment.value).flatMap((entry) => grantsOfTarget(top, environment.name, entry, matchers)),
      )
      .map((grant) => ({ grant, variant })),
  );
  const alike = groupBy(grants, ({ grant }) => `${grant.line} ${grant.name} ${grant.target}`);
  return Array.from(alike.values(), (group) => {
    const [{ grant }] = group;
    const variants = [...new Set(group.map(({ variant }) => variant))];
    if (variants.length === renderings.length) return grant;
    return {
      ...grant,
      condition: both(grant.condition, unknownCondition(`${grant.path} renders as ${variants.join()}`)),
    };
  });
}

function grantsOfTarget(
  top: TopFile,
  environment: string,
  { key, value }: Entry,
  matchers: Matchers,
  outer?: Condition,
): Grant[] {
  const items = itemsOf(value);
  const matcher = items.map((item) => valueOf(item, 'match')).findLast(Boolean);
  const own = matchers.condition(key.text, matcher && (stringOf(matcher) ?? UNKNOWN_TEXT));
  const condition = outer ? both(outer, own) : own;
  const { file, start } = key.span;
  const common = { kind: top.kind, owner: top.owner, condition, target: readable(key.text), path: file.path };
  const { line } = file.position(start);
  const grant = (from: string, sls: Value): Grant[] =>
    sls.kind === 'string' || sls.kind === 'unknown'
      ? [{ ...common, line, name: readable((from === 'base' ? '' : `${from}:`) + sls.text) }]
      : [];
  return items.flatMap((item): Grant[] => {
    if (item.kind !== 'mapping' || top.kind !== 'state') return grant(environment, item);
    const narrower = entriesOf(valueOf(item, 'subfilter'));
    // An item such as `dev: web` takes the SLS from another environment.
    const last = entriesOf(item).at(-1);
    return [
      ...narrower.flatMap((entry) => grantsOfTarget(top, environment, entry, matchers, condition)),
      ...(last && !['match', 'order', 'subfilter'].includes(last.name) ? grant(last.name, last.value) : []),
    ];
  });
}

function both(left: Condition, right: Condition): Condition {
  return { kind: 'and', operands: [left, right] };
}

export function entriesOf(value: Value | undefined): Entry[] {
  return value?.kind === 'mapping' ? [...value.entries.values()] : [];
}
