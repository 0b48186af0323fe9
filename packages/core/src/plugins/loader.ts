import { bodyText, bracketedItems, moduleLevel, stringsWritten, type Statement } from '../syntax/python/outline.ts';

/** What Salt's loader makes of one file. */
export interface LoadedModule {
  /** Every name that it may load under. */
  readonly names: readonly string[];
  /** By the name that users call. A function that is defined elsewhere has no statement. */
  readonly functions: ReadonlyMap<string, Statement | undefined>;
  /** Other public names, whose value may be a function that a factory made. */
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
  const aliases = stringsOf('__func_alias__');
  const publicName = (name: string): string =>
    aliases.find((_, index) => index % 2 === 1 && aliases[index - 1] === name) ?? name;
  const functions = [...borrowedFunctions(top, everything, definitions), ...definitions]
    .filter(([name]) => !name.startsWith('_'))
    .map(([name, definition]) => [publicName(name), definition] as const);

  const names = virtualNames(fileName, definitions.get('__virtual__'), stringsOf('__virtualname__'));
  return {
    names: [...new Set([...names, ...stringsOf('__virtual_aliases__')])].filter((name) => /^[\w-]+$/.test(name)),
    functions: new Map(functions),
    assigned: new Set(top.flatMap(({ text }) => ASSIGNS_COMPUTED.exec(text)?.[1]?.match(/\w+/g) ?? []).map(publicName)),
    open: MAKES_FUNCTIONS.test(everything),
  };
}

/** The loader looks at `__virtualname__` only in a module that has `__virtual__`. */
function virtualNames(fileName: string, virtual: Statement | undefined, declared: readonly string[]): string[] {
  if (!virtual) return [fileName];
  const results = Array.from(bodyText(virtual).matchAll(/\breturn +(.*)/g), ([, result = '']) => result).filter(
    (result) => !/^\(? *False\b/.test(result),
  );
  const returned = results.flatMap((result) => /^\(? *u?(['"])(\w+)\1(?! *(?:not )?in\b)/.exec(result)?.[2] ?? []);
  const mayKeepFileName = declared.length === 0 && (returned.length === 0 || returned.length < results.length);
  return [...returned, ...declared, ...(mayKeepFileName ? [fileName] : [])];
}

/** Functions imported from another module of the loader's, and second names for the module's own. */
function borrowedFunctions(
  top: readonly Statement[],
  everything: string,
  definitions: ReadonlyMap<string, Statement>,
): [string, Statement | undefined][] {
  const imported = top.flatMap(({ text }) => {
    const list = /^from salt\.(?:modules|states|runners|returners|renderers)\.\w+ import (.*)/.exec(text)?.[1];
    return list === undefined ? [] : bracketedItems(list.startsWith('(') ? list : `(${list})`);
  });
  const wrapped = everything.matchAll(/^(\w+) *= *[\w.]*(?:alias_function|namespaced_function)\( *(\w*)/gm);
  const renamed = top
    .flatMap(({ text }) => [...text.matchAll(/^(\w+) *= *(\w+)$/g)])
    .filter(([, , original = '']) => definitions.has(original));
  return [
    ...imported.map((item): [string, undefined] => [item.split(' ').at(-1) ?? item, undefined]),
    ...[...wrapped, ...renamed].map(([, name = '', original = '']): [string, Statement | undefined] => [
      name,
      definitions.get(original),
    ]),
  ];
}
