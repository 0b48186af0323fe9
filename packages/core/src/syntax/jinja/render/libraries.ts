import { memoize } from '../../../collections.ts';
import { spend } from '../python/budget.ts';
import type { Value } from '../python/values.ts';
import { Macro, type Execute } from './macros.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';
import type { Library } from './types.ts';
import { descendants } from '../walk.ts';

const MAX_IMPORT_DEPTH = 4;

/**
 * The macros of an imported file, by name. Its other statements are not run, so its variables are unknown: they
 * mostly come from grains and pillar, and guessing at them would multiply the renderings of every importer.
 */
export function importMacros(
  run: Run,
  name: Value,
  context: Scope | undefined,
  execute: Execute,
  depth = 0,
): Map<string, Macro> {
  const macros = new Map<string, Macro>();
  const library =
    typeof name === 'string' && depth < MAX_IMPORT_DEPTH
      ? run.template.environment.libraries?.find(name, run.library)
      : undefined;
  if (!library) return macros;
  const scope = new Scope(context);
  const variables = variablesOf(library);
  spend(variables.length);
  for (const variable of variables) scope.set(variable, run.unknowns.derive('import', [name, variable]));
  run.within(library, () => {
    for (const node of library.body) {
      spend(1);
      if (node.kind === 'macro') {
        const macro = new Macro(run, scope, node, execute);
        macros.set(node.name.name, macro);
        scope.set(node.name.name, macro);
      } else if (node.kind === 'from-import' && node.template.kind === 'constant') {
        const inner = importMacros(run, node.template.value, node.withContext ? scope : undefined, execute, depth + 1);
        for (const { name: wanted, alias = wanted } of node.names) {
          const macro = inner.get(wanted.name);
          if (macro) scope.set(alias.name, macro);
        }
      }
    }
  });
  return macros;
}

/** The names that statements outside the file's macros may bind. */
const variablesOf = memoize(({ body, text }: Library): readonly string[] => {
  const names = descendants(body.filter(({ kind }) => kind !== 'macro')).flatMap((node) => {
    if (node.kind === 'from-import') return node.names.map(({ name, alias = name }) => alias.name);
    return 'target' in node ? (text.slice(node.target.start, node.target.end).match(/\w+/g) ?? []) : [];
  });
  return [...new Set(names)];
});
