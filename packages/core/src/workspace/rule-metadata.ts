export type ClassicSeverity = 'INFO' | 'VERY_LOW' | 'LOW' | 'MEDIUM' | 'HIGH';

/** What the numbered rules, those of the Python salt-lint, have besides. */
export interface ClassicMetadata {
  /** A label for the classic formats. It has no bearing on the exit code. */
  readonly severity: ClassicSeverity;
  /** Salt does the same whether or not the rule is heeded. */
  readonly isStylistic?: boolean;
  /** Rules that report the same fault on the same line, and say what the release makes of it. */
  readonly coveredBy?: readonly string[];
}

export function isNumbered(id: string): boolean {
  return /^\d+$/.test(id);
}

export function familyOf(id: string): string {
  return isNumbered(id) ? 'classic' : id.slice(0, Math.max(0, id.indexOf('/')));
}

/** Where a rule's page lies within the folder of rules. */
export function pagePathOf(id: string): string {
  return `${isNumbered(id) ? 'classic/' : ''}${id}.md`;
}
