import { bodyText, bracketedItems, moduleLevel, stringsWritten, type Statement } from '../syntax/python/outline.ts';

/** What Salt's loader makes of one file. */
export interface LoadedModule {
  /** Every name that it may load under. */
  readonly names: readonly string[];
  /** By the name that users call. A function that is defined elsewhere has no statement. */
  readonly functions: ReadonlyMap<string, Statement | undefined>;
  /** Other public names, whose value may be a function: one that a factory made, or that is imported. */
  readonly assigned: ReadonlySet<string>;
  /** It makes functions as it loads, so it may have others. */
  readonly open: boolean;
}

const MAKES_FUNCTIONS = /globals\(\)(?:\[[^\n]*\] *=[^=]|\.update\()|setattr\( *sys\.modules|^from \S+ import \*/m;
const ASSIGNS_COMPUTED = /^([A-Za-z][\w, ]*)=(?! *(?:[=\d'"[{]|(?:True|False|None)$))/;

export function loadModule(fileName: string, statements: readonly Statement[]): LoadedModule {
  const top = moduleLevel(statements);
  const definitions = new Map(
    top.flatMap((statement) => {
      const name = /^(?:async +)?def +(\w+)/.exec(statement.text)?.[1];
      return name === undefined ? [] : [[name, statement] as const];
    }),
  );
  const stringsOf = (variable: string): string[] =>
    top.filter(({ text }) => text.startsWith(variable)).flatMap(({ text }) => stringsWritten(text));

  const everything = bodyText({ text: '', body: [...statements] });
  const aliases = top
    .filter(({ text }) => text.startsWith('__func_alias__'))
    .flatMap(({ text }) => stringsWritten(text.replaceAll(/([(,]) *(\w+) *=/g, '$1"$2":')));
  const publicName = (name: string): string =>
    aliases.find((_, index) => index % 2 === 1 && aliases[index - 1] === name) ?? name;
  const functions = [...borrowedFunctions(top, everything, definitions), ...definitions]
    .filter(([name]) => !name.startsWith('_'))
    .map(([name, definition]) => [publicName(name), definition] as const);

  const computed = top.flatMap(({ text }) => ASSIGNS_COMPUTED.exec(text)?.[1]?.match(/\w+/g) ?? []);
  const imported = top.flatMap(({ text }) => namesImported(text));
  const names = virtualNames(fileName, top, definitions.get('__virtual__'), imported);
  return {
    names: [...new Set([...names, ...stringsOf('__virtual_aliases__')])].filter((name) => /^[\w-]+$/.test(name)),
    functions: new Map(functions),
    assigned: new Set([...computed, ...imported].map(publicName)),
    open: MAKES_FUNCTIONS.test(everything),
  };
}

/** The names that a `from` statement binds. */
function namesImported(statement: string): string[] {
  const list = /^from +\S+ +import *(.*)/.exec(statement)?.[1];
  const items = list === undefined ? [] : bracketedItems(list.startsWith('(') ? list : `(${list})`);
  return items.map((item) => item.split(' ').at(-1) ?? item);
}

/** The loader looks at `__virtualname__` only in a module that has `__virtual__`. */
function virtualNames(
  fileName: string,
  top: readonly Statement[],
  virtual: Statement | undefined,
  imported: readonly string[],
): string[] {
  const valuesOf = (variable: string): string[] =>
    top.flatMap(({ text }) => {
      const value = text.startsWith(variable) && /^ *(?::[^=]*)?= *(.*)/.exec(text.slice(variable.length))?.[1];
      return value ? [value] : [];
    });
  const constant = (variable: string): string[] => valuesOf(variable).flatMap((value) => literalAtStart(value) ?? []);
  const declared = valuesOf('__virtualname__').flatMap((value) =>
    /^\w+$/.test(value) ? constant(value) : stringsWritten(value),
  );
  if (!virtual) {
    const isBorrowed = imported.includes('__virtual__') || valuesOf('__virtual__').length > 0;
    return isBorrowed && declared.length > 0 ? declared : [fileName];
  }
  const results = Array.from(bodyText(virtual).matchAll(/\breturn +(.*)/g), ([, result = '']) => result)
    .flatMap(outcomesOf)
    .filter((result) => !/^\(? *False\b/.test(result));
  const named = results.map((result) => {
    const literal = literalAtStart(result);
    if (literal !== undefined) return [literal];
    return /^\w+$/.test(result) && result !== '__virtualname__' ? constant(result) : [];
  });
  const mayKeepFileName = declared.length === 0 && (named.length === 0 || named.some((each) => each.length === 0));
  return [...named.flat(), ...declared, ...(mayKeepFileName ? [fileName] : [])];
}

/** What an expression can come to: `a if test else b` has two outcomes, and `test and a` has one that loads. */
function outcomesOf(expression: string): string[] {
  const masked = expression.replaceAll(/"[^"]*"|'[^']*'/g, (text) => (/^.\w+.$/.test(text) ? text : '""'));
  const branches = masked.split(' else ').map((branch) => branch.split(' if ', 1)[0] ?? branch);
  return branches.map((branch) => branch.split(' and ').at(-1)?.trim() ?? branch);
}

function literalAtStart(expression: string): string | undefined {
  return /^\(? *u?(['"])(\w+)\1(?! *(?:not )?in\b)/.exec(expression)?.[2];
}

/** Functions imported from another module of the loader's, and second names for the module's own. */
function borrowedFunctions(
  top: readonly Statement[],
  everything: string,
  definitions: ReadonlyMap<string, Statement>,
): [string, Statement | undefined][] {
  const imported = top
    .filter(({ text }) => /^from salt\.(?:modules|states|runners|returners|renderers)\.\w+ import /.test(text))
    .flatMap(({ text }) => namesImported(text));
  const wrapped = everything.matchAll(/^(\w+) *= *[\w.]*(?:alias_function|namespaced_function)\( *(\w*)/gm);
  const renamed = top
    .flatMap(({ text }) => [...text.matchAll(/^(\w+) *= *(\w+)$/g)])
    .filter(([, , original = '']) => definitions.has(original));
  return [
    ...imported.map((name): [string, undefined] => [name, undefined]),
    ...[...wrapped, ...renamed].map(([, name = '', original = '']): [string, Statement | undefined] => [
      name,
      definitions.get(original),
    ]),
  ];
}
