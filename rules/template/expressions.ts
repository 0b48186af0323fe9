import { quote, type Edit, type Expression, type ExpressionOf, type Site, type TemplateReading } from '@salt-lint/core';

const BINDS_TIGHTLY: readonly Expression['kind'][] = [
  'name',
  'constant',
  'list',
  'dict',
  'attribute',
  'item',
  'call',
  'filter',
];

/** The dotted name of a variable or a lookup. It holds no literal but keys, so no secret. */
function dottedName(expression: Expression): string | undefined {
  const below = (object: Expression, step: string): string | undefined => {
    const start = dottedName(object);
    return start === undefined ? undefined : `${start}${step}`;
  };
  switch (expression.kind) {
    case 'name':
      return expression.name;
    case 'attribute':
      return below(expression.object, `.${expression.attribute.name}`);
    case 'item': {
      const { key } = expression;
      const name = key.kind === 'constant' && typeof key.value === 'string' ? key.value : '';
      return below(expression.object, /^[\w.-]+$/.test(name) ? `.${name}` : '[...]');
    }
    case 'call': {
      const callee = dottedName(expression.callee);
      const [key] = expression.args.positional;
      const isLookup = callee?.endsWith('.get') && key?.kind === 'constant' && typeof key.value === 'string';
      return callee === undefined ? undefined : `${callee}(${isLookup ? `'${key.value}'` : ''})`;
    }
    case 'filter':
      return dottedName(expression.operand);
    default:
      return undefined;
  }
}

export function nameOf(expression: Expression): string {
  const name = dottedName(expression);
  return name === undefined ? 'this expression' : quote(name);
}

/** The name, for the start of a message. */
export function subjectOf(expression: Expression): string {
  return nameOf(expression).replace(/^t/, 'T');
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** Passes the whole of an expression through more filters. */
export function pipe(expression: Expression, filters: string): Edit[] {
  if (BINDS_TIGHTLY.includes(expression.kind)) return [insert(expression.end, ` | ${filters}`)];
  return [insert(expression.start, '('), insert(expression.end, `) | ${filters}`)];
}

export interface MethodCall {
  readonly call: ExpressionOf<'call'>;
  readonly receiver: Expression;
  readonly method: ExpressionOf<'name'>;
}

export function methodCalls(template: TemplateReading): MethodCall[] {
  return [...template.expressions('call')].flatMap((call) => {
    const { callee } = call;
    if (callee.kind !== 'attribute' || template.shapeOf(callee).macro) return [];
    return template.shapeOf(callee).origin?.startsWith('salt:')
      ? []
      : { call, receiver: callee.object, method: callee.attribute };
  });
}

export interface Comparison {
  readonly whole: ExpressionOf<'compare'>;
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
}

/** Each link of each chain of comparisons. */
export function comparisons(template: TemplateReading): Comparison[] {
  return [...template.expressions('compare')].flatMap((whole) =>
    whole.rest.map(({ operator, operand }, index) => ({
      whole,
      operator,
      left: whole.rest[index - 1]?.operand ?? whole.first,
      right: operand,
    })),
  );
}

export function grainOf(expression: Expression, template: TemplateReading): string | undefined {
  return /^grains:([^:]+)$/.exec(template.shapeOf(expression).origin ?? '')?.[1];
}

export function isGrain({ shape }: Site): boolean {
  return shape.origin?.startsWith('grains:') === true;
}

/** The places that look a grain up, as opposed to those that use a variable that holds it. */
export function grainReads(template: TemplateReading): { read: Expression; grain: string }[] {
  return [...template.expressions('attribute', 'item', 'call')].flatMap((read) => {
    const grain = grainOf(read, template);
    const isLookup = read.kind === 'call' || template.shapeOf(read.object).origin === 'grains';
    return grain !== undefined && isLookup ? { read, grain } : [];
  });
}

/** Whether `default` or `is defined` is applied to it, so that rendering goes on if it is undefined. */
export function isProbed(expression: Expression, template: TemplateReading): boolean {
  const { text } = template.file.source;
  return /^\s*(?:\|\s*d(?:efault)?|is\s+(?:not\s+)?(?:un)?defined)\b/.test(
    text.slice(expression.end, expression.end + 40),
  );
}
