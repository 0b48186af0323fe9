import type { Range } from '../../../source/range.ts';
import type { Body, Statement, StatementOf } from '../ast.ts';
import { spend } from '../python/budget.ts';
import { forget } from '../python/forget.ts';
import { Unknown, type Value } from '../python/values.ts';
import { UNKNOWN_TEXT } from '../unknown-text.ts';
import { assign } from './assign.ts';
import { decide, evaluate, evaluateCall, evaluateDefined, evaluateFilter, evaluatePrinted } from './expressions.ts';
import { importMacros } from './libraries.ts';
import { executeLoop } from './loops.ts';
import { Macro, type Execute } from './macros.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';
import { forgetChangesIn } from './side-effects.ts';
import { sketchOf } from './unknowns.ts';

type Flow = ReturnType<Execute>;

export function execute(run: Run, scope: Scope, body: Body): Flow {
  for (const statement of body) {
    spend(1);
    if (statement.kind === 'text') {
      run.output.write(statement.value, statement, true);
      continue;
    }
    run.position = statement;
    const flow = executeControl(run, scope, statement);
    if (flow) return flow;
  }
  return undefined;
}

/** Statements that can end a loop's pass, or the template. */
function executeControl(run: Run, scope: Scope, node: Statement): Flow {
  switch (node.kind) {
    case 'if':
      return executeIf(run, scope, node);
    case 'for':
      return executeLoop(run, scope, node, execute);
    case 'break':
    case 'continue':
      return node.kind;
    case 'with': {
      const inner = new Scope(scope);
      for (const { target, value } of node.bindings) assign(run, inner, target, evaluate(run, scope, value));
      return execute(run, inner, node.body);
    }
    case 'profile':
      evaluate(run, scope, node.label);
      return execute(run, scope, node.body);
    case 'set-block':
    case 'filter-block':
    case 'autoescape':
      return executeCaptured(run, scope, node);
    case 'extends':
      run.output.gap();
      return 'stop';
    default:
      executePlain(run, scope, node);
      return undefined;
  }
}

function executePlain(run: Run, scope: Scope, node: Statement): void {
  switch (node.kind) {
    case 'output':
      print(run, evaluatePrinted(run, scope, node.value), node);
      break;
    case 'print':
      for (const value of node.values) print(run, evaluatePrinted(run, scope, value), node);
      break;
    case 'do':
      evaluate(run, scope, node.value);
      break;
    case 'set':
      assign(run, scope, node.target, evaluate(run, scope, node.value));
      break;
    case 'macro':
      scope.set(node.name.name, new Macro(run, scope, node, execute));
      break;
    case 'call-block':
      executeCallBlock(run, scope, node);
      break;
    case 'block':
      execute(run, new Scope(node.scoped ? scope : scope.root), node.body);
      break;
    case 'load': {
      const text = run.capture(() => execute(run, new Scope(scope), node.body));
      assign(run, scope, node.target, node.format === 'text' ? text : run.unknowns.derive(node.format, [text]));
      break;
    }
    case 'include':
    case 'import':
    case 'from-import':
      executeImport(run, scope, node);
      break;
    default:
      break;
  }
}

function executeIf(run: Run, scope: Scope, node: StatementOf<'if'>): Flow {
  const { path } = run;
  const body = node.branches.find(({ condition }) => decide(run, scope, condition))?.body ?? node.otherwise;
  const isGuessed = run.path !== path;
  if (isGuessed) run.output.gap();
  const flow = execute(run, scope, body);
  if (isGuessed) run.output.gap();
  run.path = path;
  return flow;
}

function executeCaptured(run: Run, scope: Scope, node: StatementOf<'set-block' | 'filter-block' | 'autoescape'>): Flow {
  const inner = new Scope(scope);
  if (node.kind === 'autoescape' && evaluate(run, scope, node.enabled) === false) return execute(run, inner, node.body);
  const outcome: { flow?: Flow } = {};
  const text = run.capture(() => (outcome.flow = execute(run, inner, node.body)));
  if (outcome.flow) return outcome.flow;
  const value =
    node.kind === 'autoescape'
      ? run.unknowns.fresh('escaped')
      : node.filters.reduce((operand, filter) => evaluateFilter(run, inner, filter, operand), text);
  if (node.kind === 'set-block') assign(run, scope, node.target, value);
  else {
    print(run, typeof value === 'object' || typeof value === 'string' ? value : run.unknowns.fresh('filtered'), node);
  }
  return undefined;
}

function executeCallBlock(run: Run, scope: Scope, node: StatementOf<'call-block'>): void {
  const value = evaluateCall(run, scope, node.call, new Macro(run, scope, node, execute));
  // A macro from another file may have run the body any number of times.
  if (value instanceof Unknown) forgetChangesIn(run, scope, node.body);
  print(run, value, node);
}

function executeImport(run: Run, scope: Scope, node: StatementOf<'include' | 'import' | 'from-import'>): void {
  const template = evaluateDefined(run, scope, node.template);
  if (node.withContext) forget(scope.visibleValues());
  if (node.kind === 'include') run.output.gap();
  else if (node.kind === 'import') scope.set(node.target.name, run.unknowns.derive('import', [template]));
  else {
    const macros = importMacros(run, template, node.withContext ? scope : undefined, execute);
    for (const { name, alias = name } of node.names) {
      scope.set(alias.name, macros.get(name.name) ?? run.unknowns.derive('import', [template, name.name]));
    }
  }
}

function print(run: Run, value: Value, tag: Range): void {
  const { output } = run;
  if (typeof value === 'string') {
    output.write(value, tag, false);
    return;
  }
  const sketch = sketchOf(value);
  if (sketch.text === UNKNOWN_TEXT && isAloneOnLine((run.library ?? run.template).text, tag)) {
    // Whitespace control may have joined the tag to the line before. It may lengthen a word there, but after
    // punctuation a placeholder would only break the YAML.
    if (/[\w ]/.test(output.lastCharacter)) output.write(UNKNOWN_TEXT, tag, false);
    output.gap();
  } else output.writeSketch(sketch, tag);
}

function isAloneOnLine(source: string, { start, end }: Range): boolean {
  const isBlank = (character: string): boolean => character === ' ' || character === '\t';
  while (isBlank(source.charAt(start - 1))) start--;
  while (isBlank(source.charAt(end))) end++;
  return '\r\n'.includes(source.charAt(start - 1)) && '\r\n'.includes(source.charAt(end));
}
