import type { Range } from '../../source/range.ts';

/** With `overLimit` the template may be fine, but it is beyond what we read. */
export type JinjaError = Range & { readonly message: string; readonly overLimit?: boolean };

export interface ParseResult {
  readonly body: Statement[];
  readonly errors: JinjaError[];
}

type Node<Kind extends string, Fields = unknown> = Range & { readonly kind: Kind } & Readonly<Fields>;

export type Name = Node<'name', { name: string }>;

/** A Python `int` is a bigint and a `float` is a number. */
export type Constant = Node<'constant', { value: string | bigint | number | boolean | null }>;

export type Pair = Range & { readonly key: Expression; readonly value: Expression };

export type KeywordArgument = Range & { readonly name: Name; readonly value: Expression };

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly keywords: readonly KeywordArgument[];
  /** `*values` */
  readonly spread?: Expression;
  /** `**values` */
  readonly keywordSpread?: Expression;
}

/** A filter or a test with its arguments, but without the value it is applied to. */
export type Application = Range & { readonly name: Name; readonly args: Arguments };

export type BinaryOperator = '+' | '-' | '*' | '/' | '//' | '%' | '**';
export type ComparisonOperator = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in';

export interface Comparison {
  readonly operator: ComparisonOperator;
  readonly operand: Expression;
}

export type Expression =
  | Name
  | Constant
  | Node<'list', { items: readonly Expression[] }>
  | Node<'tuple', { items: readonly Expression[] }>
  | Node<'dict', { pairs: readonly Pair[] }>
  | Node<'attribute', { object: Expression; attribute: Name }>
  | Node<'item', { object: Expression; key: Expression }>
  | Node<'slice', { from?: Expression; to?: Expression; step?: Expression }>
  | Node<'call', { callee: Expression; args: Arguments }>
  | Node<'filter', { operand: Expression; filter: Application }>
  | Node<'test', { operand: Expression; test: Application }>
  | Node<'not', { operand: Expression }>
  | Node<'sign', { operator: '+' | '-'; operand: Expression }>
  | Node<'binary', { operator: BinaryOperator; left: Expression; right: Expression }>
  | Node<'logical', { operator: 'and' | 'or'; left: Expression; right: Expression }>
  | Node<'concat', { parts: readonly Expression[] }>
  | Node<'compare', { first: Expression; rest: readonly Comparison[] }>
  | Node<'conditional', { condition: Expression; whenTrue: Expression; whenFalse?: Expression }>
  // Stands for an expression that did not parse.
  | Node<'invalid'>;

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export type Target =
  | Name
  | Node<'unpack', { items: readonly Target[] }>
  | Node<'namespace-attribute', { namespace: Name; attribute: Name }>;

export type Parameter = Range & { readonly name: Name; readonly fallback?: Expression };

/** An `if` or `elif` tag and what follows it. */
export type Branch = Range & { readonly condition: Expression; readonly body: Body };

export type ImportedName = Range & { readonly name: Name; readonly alias?: Name };

export interface Binding {
  readonly target: Target;
  readonly value: Expression;
}

export type DataFormat = 'yaml' | 'json' | 'text';

export type Body = readonly Statement[];

/** A statement's range runs from its first tag to its last, delimiters included. */
export type Statement =
  // Literal text, less what whitespace control removes. Line endings stay as written.
  | Node<'text', { value: string }>
  | Node<'comment'>
  | Node<'output', { value: Expression }>
  | Node<'print', { values: readonly Expression[] }>
  | Node<'if', { branches: readonly Branch[]; otherwise: Body }>
  | Node<
      'for',
      { target: Target; iterable: Expression; condition?: Expression; recursive: boolean; body: Body; otherwise: Body }
    >
  | Node<'break'>
  | Node<'continue'>
  | Node<'do', { value: Expression }>
  | Node<'set', Binding>
  | Node<'set-block', { target: Target; filters: readonly Application[]; body: Body }>
  | Node<'with', { bindings: readonly Binding[]; body: Body }>
  | Node<'filter-block', { filters: readonly Application[]; body: Body }>
  | Node<'macro', { name: Name; parameters: readonly Parameter[]; body: Body }>
  | Node<'call-block', { parameters: readonly Parameter[]; call: ExpressionOf<'call'>; body: Body }>
  | Node<'autoescape', { enabled: Expression; body: Body }>
  | Node<'block', { name: Name; scoped: boolean; required: boolean; body: Body }>
  | Node<'extends', { template: Expression }>
  | Node<'include', { template: Expression; ignoreMissing: boolean; withContext: boolean }>
  // `format` is set for Salt's `import_yaml`, `import_json` and `import_text`.
  | Node<'import', { template: Expression; target: Name; withContext: boolean; format?: DataFormat }>
  | Node<'from-import', { template: Expression; names: readonly ImportedName[]; withContext: boolean }>
  | Node<'load', { format: DataFormat; target: Target; body: Body }>
  | Node<'profile', { label: Expression; body: Body }>;

export type StatementOf<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;
