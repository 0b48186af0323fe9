import type { Body, Expression, ExpressionOf, Parameter, Statement, StatementOf, Target } from '../syntax/jinja/ast.ts';
import { shapeOfData } from './data-shapes.ts';
import { guarded, infer, inferArguments } from './expressions.ts';
import type { Frame } from './frame.ts';
import { elementAt, iterate, memberOf } from './members.ts';
import { withMember } from './methods.ts';
import { Scope } from './scope.ts';
import { join, nameIn, NOTHING, UNICODE, UNKNOWN, unknownFrom, type Shape } from './shape.ts';

const MAX_CALL_DEPTH = 4;
/** Filters after which a container reads just as if it had been printed. */
const PRINTS_AS_IS = /^(?:string|python|pprint|safe|trim|indent)$/;

export function inferBody(body: Body, frame: Frame): void {
  for (const statement of body) inferStatement(statement, frame);
}

function inferStatement(node: Statement, frame: Frame): void {
  const { scope } = frame;
  switch (node.kind) {
    case 'text':
      if (frame.callDepth === 0) frame.found.texts.set(node, { output: frame.output, guard: frame.guard });
      break;
    case 'output':
    case 'print':
      for (const value of node.kind === 'print' ? node.values : [node.value]) inferOutput(node, value, frame);
      break;
    case 'if':
      inferIf(node, frame);
      break;
    case 'for':
      inferLoop(node, frame);
      break;
    case 'do':
      infer(node.value, frame);
      break;
    case 'set':
      assign(node.target, infer(node.value, frame), scope);
      break;
    case 'set-block': {
      const isData = node.filters[0]?.name.name === 'load_yaml';
      inBlock({ ...frame, output: isData ? 'yaml' : 'captured' }, node.body);
      assign(node.target, node.filters.length > 0 ? UNKNOWN : UNICODE, scope);
      break;
    }
    case 'load': {
      inBlock({ ...frame, output: node.format === 'yaml' ? 'yaml' : 'text' }, node.body);
      assign(node.target, node.format === 'text' ? UNICODE : loadedBy(node, frame), scope);
      break;
    }
    case 'with':
      inBlock(frame, node.body, (inner) => {
        for (const { target, value } of node.bindings) assign(target, infer(value, frame), inner.scope);
      });
      break;
    case 'filter-block': {
      for (const { args } of node.filters) inferArguments(args, frame);
      const keepsText = node.filters.every(({ name }) => PRINTS_AS_IS.test(name.name));
      inBlock(keepsText ? frame : { ...frame, output: 'captured' }, node.body);
      break;
    }
    case 'macro':
      scope.assign(node.name.name, { macro: { definition: node, file: frame.file, scope } });
      inferUncalled(node, { ...frame, macro: 'uncalled' });
      break;
    case 'call-block':
      infer(node.call, frame);
      followCall(node, node.call, frame);
      inferUncalled(node, frame);
      break;
    case 'import':
    case 'from-import':
      inferImport(node, frame);
      break;
    case 'include':
    case 'extends':
      infer(node.template, frame);
      break;
    default:
      if ('body' in node) inBlock(frame, node.body);
  }
}

function inBlock(frame: Frame, body: Body, prepare?: (inner: Frame) => void): void {
  const inner = { ...frame, scope: new Scope(frame.scope) };
  prepare?.(inner);
  inferBody(body, inner);
  frame.scope.absorbBlock(inner.scope);
}

function assign(target: Target, shape: Shape, scope: Scope): void {
  if (target.kind === 'name') {
    // Even a value that comes from nowhere we know is the same value in each place that uses the variable.
    const isAnonymous = shape.unknown === true && shape.origin === undefined;
    scope.assign(target.name, isAnonymous ? { ...shape, origin: `variable:${target.name}@${target.start}` } : shape);
  } else if (target.kind === 'unpack') {
    target.items.forEach((item, index) => {
      assign(item, shape.list ? elementAt(shape, index) : UNKNOWN, scope);
    });
  } else {
    const { name } = target.namespace;
    scope.mutate(name, withMember(scope.lookUp(name) ?? UNKNOWN, target.attribute.name, shape));
  }
}

function inferIf({ branches, otherwise }: StatementOf<'if'>, frame: Frame): void {
  const scopes: Scope[] = [];
  const inferBranch = (body: Body, within: Frame): void => {
    const scope = new Scope(frame.scope);
    scopes.push(scope);
    inferBody(body, { ...within, scope });
  };
  let rest = frame;
  for (const { condition, body } of branches) {
    infer(condition, rest);
    inferBranch(body, guarded(rest, condition, true));
    rest = guarded(rest, condition, false);
  }
  inferBranch(otherwise, rest);
  frame.scope.absorbBranches(scopes);
}

function inferLoop({ target, iterable, condition, body, otherwise }: StatementOf<'for'>, frame: Frame): void {
  const source = infer(iterable, frame);
  frame.found.uses.note(source, 'container');
  const inner = { ...frame, scope: new Scope(frame.scope) };
  assign(target, iterate(source), inner.scope);
  if (condition) infer(condition, inner);
  inferBody(body, condition ? guarded(inner, condition, true) : inner);
  frame.scope.absorbBlock(inner.scope);
  inBlock(frame, otherwise);
}

function inferOutput(statement: Statement, expression: Expression, frame: Frame): void {
  infer(expression, frame);
  let subject = expression;
  while (subject.kind === 'filter' && PRINTS_AS_IS.test(subject.filter.name.name)) subject = subject.operand;
  if (subject.kind === 'call') followCall(statement, subject, frame);
  if (frame.output === 'captured') return;
  const { file, guard, callerGuard, macro, output } = frame;
  const placement = frame.layout.placements.get(statement);
  const shape = frame.sites.get(subject)?.shape ?? UNKNOWN;
  frame.found.prints.push({ expression, subject, shape, file, output, placement, guard, callerGuard, macro });
}

/** Reads a body once with nothing known of its arguments, for what is wrong whatever they are. */
function inferUncalled({ parameters, body }: { parameters: readonly Parameter[]; body: Body }, frame: Frame): void {
  const inner = { ...frame, scope: new Scope(frame.scope) };
  for (const { name, fallback } of parameters) {
    const given = unknownFrom(`parameter:${name.name}@${name.start}`);
    inner.scope.assign(name.name, join(given, fallback ? infer(fallback, inner) : NOTHING));
  }
  inferBody(body, inner);
}

/** Reads a macro again with the arguments of one call, to see what it prints for this caller. */
function followCall(statement: Statement, { callee, args }: ExpressionOf<'call'>, frame: Frame): void {
  const shapeOf = (part: Expression | undefined): Shape | undefined => part && frame.sites.get(part)?.shape;
  const macro = shapeOf(callee)?.macro;
  if (!macro || frame.macro === 'uncalled' || frame.output === 'captured') return;
  const { definition, file } = macro;
  const position = frame.layout.placements.get(statement)?.position;
  if (position === 'comment' || frame.callDepth >= MAX_CALL_DEPTH || frame.found.macroBudget <= 0) return;
  frame.found.macroBudget -= definition.end - definition.start;
  const inner: Frame = {
    ...frame,
    file,
    layout: frame.shapes.layout(file),
    sites: new Map(),
    scope: new Scope(macro.scope),
    guard: undefined,
    callerGuard: frame.callDepth === 0 ? frame.guard : frame.callerGuard,
    output: position === 'value' ? frame.output : 'text',
    macro: 'called',
    callDepth: frame.callDepth + 1,
  };
  definition.parameters.forEach(({ name, fallback }, index) => {
    const given = args.positional[index] ?? args.keywords.find((keyword) => keyword.name.name === name.name)?.value;
    const isHidden = args.spread !== undefined || args.keywordSpread !== undefined;
    assign(name, shapeOf(given) ?? (fallback && !isHidden ? infer(fallback, inner) : UNKNOWN), inner.scope);
  });
  inferBody(definition.body, inner);
}

function loadedBy({ body }: StatementOf<'load'>, { file }: Frame): Shape {
  const [first, last] = [body[0], body.at(-1)];
  if (!first || !last) return UNKNOWN;
  // Whitespace control may have taken the first line's indentation, which the lines below it keep.
  const lineStart = file.source.text.lastIndexOf('\n', first.start) + 1;
  const start = file.source.text.slice(lineStart, first.start).trim() === '' ? lineStart : first.start;
  return shapeOfData(file.source, { start: Math.min(start, first.start), end: last.end });
}

function inferImport(node: StatementOf<'import' | 'from-import'>, frame: Frame): void {
  const { shapes, scope, found } = frame;
  const name = nameIn(infer(node.template, frame));
  const file = name === undefined ? undefined : shapes.tree.resolve(frame.file, name);
  if (node.kind === 'import' && node.format) {
    const data = node.format === 'text' ? UNICODE : file ? shapes.data(file) : UNKNOWN;
    assign(node.target, data, scope);
    return;
  }
  const module = file && shapes.module(file);
  if (module) found.importedUses.add(module.uses);
  const exported = module?.exported ?? unknownFrom(`import:${node.start}`);
  if (node.kind === 'import') scope.assign(node.target.name, exported);
  else for (const each of node.names) assign(each.alias ?? each.name, memberOf(exported, each.name.name), scope);
}
