/** One test of a minion's ID. */
export interface IdTest {
  readonly kind: 'glob' | 'regex' | 'list';
  readonly operands: readonly string[];
  /** A minion on Windows matches its own globs without regard to case. */
  readonly ignoresCase: boolean | 'on-windows';
}

/** What a target asks of a minion. */
export type Condition =
  | { readonly kind: 'id'; readonly test: IdTest }
  /** Something other than the ID, such as a grain. It is the same under either ID. */
  | { readonly kind: 'unknown'; readonly text: string }
  | { readonly kind: 'not'; readonly operand: Condition }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Condition[] };

/** True or false, or else the text of what is left to decide. Equal texts have equal outcomes. */
export type Verdict = boolean | string;

export const NOBODY: Condition = { kind: 'or', operands: [] };

export function unknownCondition(text: string): Condition {
  return { kind: 'unknown', text };
}

export function verdictOf(condition: Condition, passed: ReadonlySet<IdTest>): Verdict {
  switch (condition.kind) {
    case 'id':
      return passed.has(condition.test);
    case 'unknown':
      return condition.text;
    case 'not': {
      const verdict = verdictOf(condition.operand, passed);
      return typeof verdict === 'string' ? `not ${verdict}` : !verdict;
    }
    default:
      return combine(
        condition.kind,
        condition.operands.map((operand) => verdictOf(operand, passed)),
      );
  }
}

export function combine(operator: 'and' | 'or', verdicts: readonly Verdict[]): Verdict {
  const decisive = operator === 'or';
  if (verdicts.includes(decisive)) return decisive;
  const open = [...new Set(verdicts.filter((verdict) => typeof verdict === 'string'))].sort();
  return open.length > 1 ? `( ${open.join(` ${operator} `)} )` : (open[0] ?? !decisive);
}

export function testsOf(condition: Condition): IdTest[] {
  if (condition.kind === 'id') return [condition.test];
  if (condition.kind === 'unknown') return [];
  return condition.kind === 'not' ? testsOf(condition.operand) : condition.operands.flatMap(testsOf);
}
