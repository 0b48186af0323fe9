import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { childrenOf, ExpressionReader, splitAt } from './expressions.ts';
import { bind, calledName, callsIn, dottedName, newScope, type Call, type PythonModule, type Scope } from './model.ts';

/** Reads Python 2 or 3 without running it. Syntax that the grammar lacks is skipped. */
export function parsePython(source: string): PythonModule {
  const top = newScope('');
  const functions: Scope[] = [];
  const imports = new Set<string>();

  function visit(node: SyntaxNode, reader: ExpressionReader): void {
    if (!/^(Script|Body|\w+(Statement|Definition|Clause|Body))$/.test(node.name)) {
      reader.read(node);
      return;
    }
    const children = childrenOf(node);
    switch (node.name) {
      case 'FunctionDefinition': {
        const scope = functionScope(node, reader);
        functions.push(scope);
        for (const body of node.getChildren('Body')) visit(body, new ExpressionReader(source, scope));
        break;
      }
      case 'ImportStatement':
        for (const name of importedNames(reader.text(node))) imports.add(name);
        break;
      case 'AssignStatement':
        readAssignment(children, reader);
        break;
      case 'ReturnStatement':
        reader.scope.returns.push(reader.readList(children.slice(1)));
        break;
      case 'ForStatement': {
        const start = children.findIndex(({ name }) => name === 'in') + 1;
        const end = children.findIndex(({ name }) => name === 'Body');
        const loop = reader.insideLoop(children[1], reader.readList(children.slice(start, end)));
        for (const body of node.getChildren('Body')) visit(body, loop);
        break;
      }
      default:
        for (const child of children) visit(child, reader);
    }
  }

  visit(parser.parse(source).topNode, new ExpressionReader(source, top));
  for (const call of [top, ...functions].flatMap(callsIn)) passArguments(call, functions);
  return { top, functions, imports };
}

function functionScope(definition: SyntaxNode, reader: ExpressionReader): Scope {
  const name = definition.getChild('VariableName');
  const scope = newScope(name ? reader.text(name) : '', reader.scope);
  for (const [first, second] of splitAt(definition.getChildren('ParamList').flatMap(childrenOf), ',')) {
    const parameter = first?.name === '**' ? second : first;
    if (parameter?.name !== 'VariableName' || reader.text(parameter) === 'self') continue;
    if (parameter === first) scope.parameters.push(reader.text(parameter));
    else scope.keywordsParameter = reader.text(parameter);
    scope.bindings.set(reader.text(parameter), []);
  }
  return scope;
}

/** Targets are not read, so a key that Salt only stores does not count as an option. */
function readAssignment(children: readonly SyntaxNode[], reader: ExpressionReader): void {
  const sides = splitAt(children, 'AssignOp');
  const value = reader.readList(sides.pop() ?? []);
  for (const [target, ...others] of sides) {
    if (target?.name === 'VariableName' && others.length === 0) bind(reader.scope, reader.text(target), value);
    // `a['b']['c'] = 1` does read `a['b']`.
    else if (target?.name === 'MemberExpression') reader.read(target.firstChild ?? undefined);
  }
}

function importedNames(statement: string): string[] {
  const [, from, list = ''] = /^(?:from\s+(\S+)\s+)?import\b(.*)$/s.exec(statement.replace(/#.*/g, '')) ?? [];
  const names = list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
  return from ? [from, ...names.map((name) => `${from}.${name}`)] : names;
}

/** Binds the parameters of the module's own function or method to a call's arguments. */
function passArguments(call: Call, functions: readonly Scope[]): void {
  const name = calledName(call);
  if (![name, `self.${name}`].includes(dottedName(call.callee))) return;
  for (const callee of functions.filter((scope) => scope.name === name)) {
    for (const [position, parameter] of callee.parameters.entries()) {
      const value = call.positional[position] ?? call.keywords.get(parameter);
      if (value) bind(callee, parameter, value);
    }
    const spread = call.keywords.get('**');
    if (spread && callee.keywordsParameter) bind(callee, callee.keywordsParameter, spread);
  }
}
