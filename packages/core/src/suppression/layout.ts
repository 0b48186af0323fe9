import { dialectOf, hasShellName, isInDeployFolder } from '../scripts/recognise.ts';
import { intendedTemplate } from '../scripts/shell-text.ts';
import type { Range } from '../source/range.ts';
import type { SourceFile } from '../source/source-file.ts';
import { pipelineOf } from '../states/renderers.ts';
import { firstJinjaTag } from '../syntax/jinja/index.ts';
import { JINJA_EXTENSION } from '../workspace/paths.ts';
import { scan, type Language } from './languages.ts';
import { tagsOf, withoutTags, type TemplateTag } from './template-tags.ts';

export interface Comment extends Range {
  readonly style: 'hash' | 'jinja';
}

/** Lines that belong together, such as a block scalar with its header. */
interface Stretch {
  readonly first: number;
  readonly last: number;
  readonly isRawBlock?: boolean;
}

/** Where a file's comments are, and where one could be put. */
export class Layout {
  readonly language: Language;
  /** `perhaps` where it has tags, but neither its name nor its first line says that anything renders it. */
  readonly isTemplate: 'yes' | 'perhaps' | 'no';
  readonly tags: readonly TemplateTag[];
  /** In order. */
  readonly comments: readonly Comment[];
  private readonly stretches: readonly Stretch[];

  constructor(readonly file: SourceFile) {
    const { text } = file;
    this.isTemplate = templateness(file);
    this.language = languageOf(file, this.isTemplate !== 'no');
    this.tags = this.isTemplate === 'no' ? [] : tagsOf(text);
    // In Python, braces are more often a format string's than a template's.
    const isPlainPython = this.language === 'python' && this.isTemplate === 'perhaps';
    const printed = withoutTags(text, isPlainPython ? [] : this.tags);
    const { comments, unbreakable } = scan(this.language, printed.text);
    const data = unbreakable.map(printed.locate);
    const isQuoted = (tag: Range): boolean =>
      isPlainPython && data.some(({ start, end }) => start < tag.start && tag.start < end);
    const inJinja = this.tags.filter((tag) => tag.kind === 'comment' && !isQuoted(tag));
    this.comments = [
      ...inJinja.map(({ start, end }): Comment => ({ style: 'jinja', start, end })),
      ...comments
        .map(printed.locate)
        .map(({ start }): Comment => ({ style: 'hash', start, end: this.endOfLine(start) })),
    ].sort((a, b) => a.start - b.start);
    this.stretches = [
      ...data.map((range) => this.withPrintedLines(range)),
      ...this.tags.map((tag) => this.linesOf(tag)),
      ...this.rawBlocks(),
    ]
      .filter(({ first, last }) => first < last)
      .sort((a, b) => a.first - b.first);
  }

  lineOf(offset: number): number {
    return this.file.position(offset).line;
  }

  textOf(line: number): string {
    const { start, end } = this.file.lineRange(line);
    return this.file.text.slice(start, end);
  }

  /** The last line of whatever starts on this one. */
  lastLineFrom(line: number): number {
    return this.stretches.reduce(
      (end, { first, last }) => (first >= line && first <= end ? Math.max(end, last) : end),
      line,
    );
  }

  /** The first line of whatever this one is inside. A raw block is in the way of a Jinja comment alone. */
  firstLineAround(line: number, style: Comment['style']): number {
    return this.stretches.reduceRight(
      (top, { first, last, isRawBlock }) =>
        first < top && top <= last && (style === 'jinja' || !isRawBlock) ? first : top,
      line,
    );
  }

  private endOfLine(offset: number): number {
    return this.file.lineRange(this.lineOf(offset)).end;
  }

  private linesOf({ start, end }: Range): Stretch {
    return { first: this.lineOf(start), last: this.lineOf(Math.max(start, end - 1)) };
  }

  /** To the lexer a block scalar's last lines are empty, if they hold only what a template prints. */
  private withPrintedLines(range: Range): Stretch {
    const stretch = this.linesOf(range);
    if (this.language !== 'yaml' || !/[|>]/.test(this.file.text.charAt(range.start))) return stretch;
    const depth = this.textOf(stretch.first).search(/[^\s-]/);
    let { last } = stretch;
    for (let line = last + 1; this.file.lineRange(line).start < this.file.text.length; line++) {
      const text = this.textOf(line);
      if (/^\s*\{\{/.test(text) && text.indexOf('{') > depth) last = line;
      else if (!/^\s*(?:$|\{[%#])/.test(text)) break;
    }
    return { ...stretch, last };
  }

  private rawBlocks(): Stretch[] {
    return this.tags.flatMap(({ kind, start }, index) => {
      if (kind !== 'raw') return [];
      return { ...this.linesOf({ start, end: this.tags[index + 1]?.end ?? this.file.text.length }), isRawBlock: true };
    });
  }
}

function templateness(file: SourceFile): Layout['isTemplate'] {
  if (file.path.endsWith('.sls')) return pipelineOf(file).isJinja ? 'yes' : 'no';
  if (JINJA_EXTENSION.test(file.path)) return 'yes';
  return firstJinjaTag(intendedTemplate(file.text)) ? 'perhaps' : 'no';
}

function languageOf({ path, text }: SourceFile, hasTags: boolean): Language {
  const name = path.replace(JINJA_EXTENSION, '');
  if (name.endsWith('.py') || /^#!(?:.*python|(?:jinja *\| *)?py)/.test(text)) return 'python';
  if (name.endsWith('.json') || /^#!(?!\/).*\bjson/.test(text)) return 'text';
  if (hasShellName(path) || isInDeployFolder(path)) return 'shell';
  if (/^#! *\//.test(text) && !name.endsWith('.sls')) return dialectOf(text) ? 'shell' : 'text';
  const isYaml = /\.(?:sls|ya?ml|map|profiles|providers)$|\/(?:cloud(?:\.\w+)*|master|minion)(?:\.d\/[^/]+)?$/;
  return !hasTags || isYaml.test(name) ? 'yaml' : 'text';
}
