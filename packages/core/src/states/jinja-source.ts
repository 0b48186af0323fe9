import type { SourceFile, Span } from '../source/source-file.ts';
import {
  descendants,
  firstJinjaTag,
  jinjaOf,
  UNKNOWN_TEXT,
  type Expression,
  type StatementOf,
} from '../syntax/jinja/index.ts';

export interface JinjaImport {
  readonly statement: StatementOf<'import' | 'from-import' | 'include' | 'extends'>;
  /** With UNKNOWN_TEXT for the parts that are computed. */
  readonly name: string;
  readonly span: Span;
}

/** The other files that a template reads. `constants` gives the values of `tpldir` and its kin. */
export function importsOf(source: SourceFile, constants: Readonly<Record<string, string>>): JinjaImport[] {
  if (!firstJinjaTag(source.text)) return [];
  const { body } = jinjaOf(source);
  const known = new Map(Object.entries(constants));
  const imports: JinjaImport[] = [];
  const nodes = descendants(body)
    .filter((node) => 'target' in node || 'template' in node)
    .sort((a, b) => a.start - b.start);
  const assigned = new Set<string>();
  for (const node of nodes) {
    if ((node.kind === 'set' || node.kind === 'for') && node.target.kind === 'name') {
      const { name } = node.target;
      known.set(name, node.kind === 'set' && !assigned.has(name) ? textOf(node.value, known) : UNKNOWN_TEXT);
      assigned.add(name);
    } else if ('template' in node) {
      const { template } = node;
      imports.push({ statement: node, name: textOf(template, known), span: source.span(template.start, template.end) });
    }
  }
  return imports;
}

const MAX_NAME_LENGTH = 1000;

function textOf(node: Expression, known: ReadonlyMap<string, string>): string {
  const joined = (parts: readonly Expression[]): string => {
    const text = parts.map((part) => textOf(part, known)).join('');
    return text.length > MAX_NAME_LENGTH ? UNKNOWN_TEXT : text;
  };
  if (node.kind === 'constant' && typeof node.value === 'string') return node.value;
  if (node.kind === 'name') return known.get(node.name) ?? UNKNOWN_TEXT;
  if (node.kind === 'concat') return joined(node.parts);
  if (node.kind === 'binary' && node.operator === '+') return joined([node.left, node.right]);
  // Formulas find their own folder with `tpldir.split('/')[0]`.
  if (node.kind === 'item' && node.key.kind === 'constant' && node.key.value === 0n && node.object.kind === 'call') {
    const { callee, args } = node.object;
    const [separator] = args.positional;
    if (callee.kind === 'attribute' && callee.attribute.name === 'split' && separator) {
      const [text, mark] = [textOf(callee.object, known), textOf(separator, known)];
      if (mark !== '' && !`${text}${mark}`.includes(UNKNOWN_TEXT)) return text.split(mark)[0] ?? '';
    }
  }
  return UNKNOWN_TEXT;
}
