import { familyOf } from '../workspace/rule-metadata.ts';
import { selects } from '../workspace/rule-selection.ts';
import type { Finding } from '../engine/finding.ts';
import type { Rule } from '../engine/rule.ts';
import type { Span } from '../source/source-file.ts';
import { directivesOf, type Directive, type Word } from './directives.ts';
import type { Layout } from './layout.ts';

/** The rules about the comments themselves. Only their full id silences them, or a comment could hide its own fault. */
export const UNUSED_RULE = 'file/unused-suppression';
const INVALID_RULE = 'file/invalid-suppression';

export function isAboutComments(id: string): boolean {
  return id === UNUSED_RULE || id === INVALID_RULE;
}

/** What a comment may call a rule. */
export function namesOf({ id, tags = [] }: Pick<Rule, 'id' | 'tags'>): string[] {
  if (isAboutComments(id)) return [id];
  const family = familyOf(id);
  return [id, family, `${family}/*`, ...tags].filter((name) => selects(name, { id, tags }));
}

/** Leaves out findings that comments silence, and remembers which names did so. */
export class Suppressor {
  readonly used = new Set<Word>();

  constructor(private readonly rules: readonly Rule[]) {}

  /** For findings whose `span` is where they are shown. A comment at the cause counts too. */
  filter(findings: readonly Finding[]): Finding[] {
    return findings.filter(({ rule, span, cause }) => {
      const isSilenced = this.silences(rule, span);
      return !(cause !== undefined && this.silences(rule, cause)) && !isSilenced;
    });
  }

  silences(id: string, { file, start }: Span): boolean {
    const directives = directivesOf(file);
    if (!directives) return false;
    const { layout, all } = directives;
    const line = layout.lineOf(start);
    const names = namesOf(this.rules.find((rule) => rule.id === id) ?? { id });
    const isNamed = ({ text }: Word): boolean => names.includes(text);
    const concernsRule = (directive: Directive): boolean =>
      directive.names.length === 0 ? !isAboutComments(id) : directive.names.some(isNamed);
    const enabledAt = all.findLast((each) => each.verb === 'enable' && each.firstLine < line && concernsRule(each));
    const covers = ({ verb, firstLine, lastLine, span }: Directive): boolean => {
      if (verb === 'enable' || (verb === 'disable' && span.start < (enabledAt?.span.start ?? 0))) return false;
      const [top, bottom] = verb === 'noqa' ? noqaLines(id, line, layout) : [line, line];
      return firstLine <= bottom && top <= lastLine;
    };
    const silencing = all.filter((directive) => concernsRule(directive) && covers(directive));
    for (const directive of silencing) for (const word of directive.names.filter(isNamed)) this.used.add(word);
    return silencing.length > 0;
  }
}

/** The Python salt-lint matches two rules against several lines, and heeds a `# noqa` on any of them. */
function noqaLines(id: string, line: number, layout: Layout): [number, number] {
  if (id !== '219' && id !== '901') return [line, line];
  const opening = id === '219' ? /^\s*-\s+(?:context|defaults):/ : /^(?:[^\s#{]|\{\{)/;
  let top = line;
  while (top > 1 && !opening.test(layout.textOf(top))) top--;
  const valueIsBelow = id === '219' && /:\s*$/.test(layout.textOf(line));
  return [opening.test(layout.textOf(top)) ? top : line, valueIsBelow ? line + 1 : line];
}
