import type { SourceFile } from '../source/source-file.ts';
import { isTruthy, itemsOf, stringOf, valueOf, type Value } from '../syntax/yaml/value.ts';
import { readDocument } from '../workspace/document.ts';
import { relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { jinjaHeaderOf } from './jinja-header.ts';

/** What the configurations of masters and minions in a project say about reading its tree. */
export interface Settings {
  /** The pipeline of an SLS file whose first line names none. */
  readonly renderer?: string;
  /** Jinja's options for SLS files, and for other templates. */
  readonly jinja: Readonly<Record<'sls' | 'template', JinjaOptions>>;
  /** Folders as the host has them. */
  readonly roots: Readonly<Record<'state' | 'pillar', readonly string[]>>;
}

export interface JinjaOptions {
  readonly trimBlocks: boolean;
  readonly lstripBlocks: boolean;
  /** The delimiters and prefixes that differ from Jinja's own, by option. */
  readonly syntax: ReadonlyMap<string, string>;
}

const CONFIGURATION = /\/(master|minion)(?:\.d\/[^/]+)?(?:\.conf)?(?:\.jinja|\.j2)?$/;
const SAMPLES = /\/(?:tests?|fixtures|examples?|docs?)\//;
/** Each is read by itself, since the rest of the file may be a template. */
const OPTION =
  /^(?:renderer|(?:file|pillar)_roots|jinja_(?:env|sls_env|trim_blocks|lstrip_blocks)):.*(?:\r?\n(?:[ \t#].*)?(?=\r?$))*/gm;
const DELIMITERS: Readonly<Record<string, string>> = {
  block_start_string: '{%',
  block_end_string: '%}',
  variable_start_string: '{{',
  variable_end_string: '}}',
  comment_start_string: '{#',
  comment_end_string: '#}',
};

export function readSettings(project: Project): Settings {
  const paths = project.filesWhere(configuresDaemon);
  // A minion takes these options from its master, if it has one.
  const options = ['minion', 'master']
    .flatMap((daemon) => paths.filter((path) => daemonOf(project, path) === daemon))
    .flatMap((path) => optionsIn(project, path));
  const all = (name: string): Value[] => options.flatMap((option) => valueOf(option, name) ?? []);
  const jinja = (name: string): JinjaOptions => {
    const given = new Map(entriesOf(all(name).at(-1)).map(([key, value]) => [key.toLowerCase(), value]));
    const isOn = (option: string): boolean =>
      [given.get(option), all(`jinja_${option}`).at(-1)].some((value) => value && isTruthy(value));
    const syntax = [...Object.keys(DELIMITERS), 'line_statement_prefix', 'line_comment_prefix'].flatMap((option) => {
      const text = stringOf(given.get(option));
      return text && text !== DELIMITERS[option] ? [[option, text] as const] : [];
    });
    return { trimBlocks: isOn('trim_blocks'), lstripBlocks: isOn('lstrip_blocks'), syntax: new Map(syntax) };
  };
  const folders = (name: string): string[] => {
    const listed = all(name).flatMap((byEnvironment) => entriesOf(byEnvironment).flatMap(([, each]) => itemsOf(each)));
    return [...new Set(listed.flatMap((each) => stringOf(each) ?? []))];
  };
  return {
    renderer: stringOf(all('renderer').at(-1)),
    jinja: { sls: jinja('jinja_sls_env'), template: jinja('jinja_env') },
    roots: { state: folders('file_roots'), pillar: folders('pillar_roots') },
  };
}

/** The configured options, with those of the file's own `#jinja2:` line laid over them. */
export function withHeader(configured: JinjaOptions, source: SourceFile): JinjaOptions {
  const given = jinjaHeaderOf(source)?.options;
  if (!given) return configured;
  const syntax = new Map(configured.syntax);
  for (const option of [...Object.keys(DELIMITERS), 'line_statement_prefix', 'line_comment_prefix']) {
    const text = given.get(option);
    if (typeof text === 'string' && text !== '' && text !== DELIMITERS[option]) syntax.set(option, text);
    else if (given.has(option)) syntax.delete(option);
  }
  return {
    trimBlocks: Boolean(given.get('trim_blocks') ?? configured.trimBlocks),
    lstripBlocks: Boolean(given.get('lstrip_blocks') ?? configured.lstripBlocks),
    syntax,
  };
}

/** The option, if there is one, under which Jinja splits this text into tags otherwise than we do. */
export function unfollowedOption({ syntax }: JinjaOptions, text: string): string | undefined {
  if (syntax.size === 0) return undefined;
  return [...syntax].find(([option, mark]) =>
    option === 'line_statement_prefix'
      ? text.split('\n').some((line) => line.trimStart().startsWith(mark))
      : text.includes(mark) || text.includes(DELIMITERS[option] ?? mark),
  )?.[0];
}

function configuresDaemon(project: Project, path: string): boolean {
  return daemonOf(project, path) !== undefined;
}

function daemonOf({ configuration, root }: Project, path: string): string | undefined {
  const declared = configuration.kindOf(path);
  if (declared) return /^(master|minion)-config$/.exec(declared)?.[1];
  const daemon = CONFIGURATION.exec(path)?.[1];
  return daemon === undefined || SAMPLES.test(`/${relative(root, path)}`) ? undefined : daemon;
}

function optionsIn({ workspace }: Project, path: string): Value[] {
  const file = workspace.open(path);
  return Array.from(file.source.text.matchAll(OPTION)).flatMap(
    ({ 0: text, index: start }) =>
      readDocument(file, { dialect: 'stock', range: { start, end: start + text.length } }).yaml.value ?? [],
  );
}

function entriesOf(value: Value | undefined): [string, Value][] {
  return value?.kind === 'mapping' ? Array.from(value.entries.values(), (entry) => [entry.name, entry.value]) : [];
}
