import { loadModule } from '../../packages/core/src/plugins/loader.ts';
import {
  bodyText,
  bracketedItems,
  moduleLevel,
  outline,
  type Statement,
} from '../../packages/core/src/syntax/python/outline.ts';

/** What one Python file of Salt's offers. */
export interface FileFacts {
  readonly names: readonly string[];
  /** Each function's arguments, with the marks that `generated-modules.schema.json` describes. */
  readonly functions: ReadonlyMap<string, readonly string[]>;
  readonly open: boolean;
  /** The execution functions that `__virtual__` looks for. */
  readonly needs: readonly string[];
  /** Public functions and classes. */
  readonly defined: readonly string[];
  /** Every name that an import may find in it; undefined where that cannot be listed. */
  readonly bound?: ReadonlySet<string>;
  /** For a function that only calls one of `salt.utils.*`, that function. */
  readonly delegates: ReadonlyMap<string, string>;
}

export const IGNORES_KEYWORDS = '**';
export const USES_KEYWORDS = '**?';

export function readFacts(fileName: string, source: string): FileFacts {
  const statements = outline(source);
  const top = moduleLevel(statements);
  const { names, functions, open } = loadModule(fileName, statements);
  const decorated = new Set(top.filter((_, index) => top[index - 1]?.text.startsWith('@')));
  const virtual = top.find(({ text }) => text.startsWith('def __virtual__'));
  const lookups = (virtual ? bodyText(virtual) : '').matchAll(/['"](\w+\.\w+)['"] +(?:not )?in __salt__/g);
  const hasHiddenNames = open || top.some(({ text }) => /^def __getattr__|^sys\.modules\[/.test(text));
  return {
    names,
    open,
    functions: new Map(
      Array.from(functions, ([name, definition]) => [
        name,
        definition ? argumentsOf(definition, decorated.has(definition)) : [USES_KEYWORDS],
      ]),
    ),
    needs: Array.from(lookups, ([, name = '']) => name),
    defined: top.flatMap(({ text }) => /^(?:def|class) +([A-Za-z]\w*)/.exec(text)?.[1] ?? []),
    bound: hasHiddenNames ? undefined : new Set(top.flatMap(({ text }) => namesBound(text))),
    delegates: new Map(
      [...functions].flatMap(([name, definition]) => {
        const text = definition && fileName === 'utils' ? bodyText(definition) : '';
        const target = /^(?:return |with )(salt\.[\w.]+)\(/m.exec(text)?.[1];
        return target === undefined ? [] : [[name, target] as const];
      }),
    ),
  };
}

function namesBound(statement: string): string[] {
  const binding = /^(?:async +)?(?:def|class) +\w+|^(?:from|import) .*|^[\w, ]+(?=(?::[^=]+)?=)/.exec(statement);
  return binding?.[0].match(/\w+/g) ?? [];
}

/** An argument that the body takes out of `**kwargs` by name is as good as one in the signature. */
function argumentsOf(definition: Statement, isDecorated: boolean): string[] {
  const parameters = bracketedItems(definition.text);
  const named = parameters.flatMap((parameter) => /^\w+/.exec(parameter)?.[0] ?? []);
  const keywords = parameters.find((parameter) => parameter.startsWith('**'))?.match(/\w+/)?.[0];
  // A decorator may accept more than the function does.
  if (keywords === undefined) return isDecorated ? [...named, USES_KEYWORDS] : named;

  const key = String.raw`u?['"](\w+)['"]`;
  const read = new RegExp(
    String.raw`\b${keywords}(?:\[|\.(?:get|pop)\() *${key}(?= *[,)\]])|${key} +(?:not )?in ${keywords}\b`,
    'g',
  );
  const body = bodyText(definition);
  const taken = Array.from(body.matchAll(read), ([, indexed, tested]) => indexed ?? tested ?? '');
  const usesOthers = isDecorated || new RegExp(String.raw`\b(?:${keywords}|locals)\b`).test(body.replace(read, ''));
  return [...named, ...taken.filter((name) => !name.startsWith('__')), usesOthers ? USES_KEYWORDS : IGNORES_KEYWORDS];
}
