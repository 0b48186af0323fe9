import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { functionShapes } from './facts.ts';
import { argumentAt, type ArgumentShapes, type Frame } from './frame.ts';
import { memberAt, memberOf, orElse, overlay } from './members.ts';
import { joinAll, hasValue, NOTHING, UNKNOWN, unknownFrom, type Shape } from './shape.ts';

/** Follows a key such as `a:b`, any step of which may be computed. */
export function lookUpPath(root: Shape, key: Shape | undefined, delimiter = ':'): Shape {
  const path = key?.unknown ? undefined : key?.text?.value;
  if (path === undefined || path.startsWith(UNKNOWN_TEXT)) return UNKNOWN;
  return memberAt(
    root,
    path.split(delimiter).map((step) => (step.includes(UNKNOWN_TEXT) ? undefined : step)),
  );
}

/** What `salt['module.function'](...)` returns. */
export function inferSaltCall(name: string, args: ArgumentShapes, { shapes }: Frame): Shape {
  const get = (root: Shape): Shape =>
    lookUpPath(root, argumentAt(args, 0, 'key'), args.keywords.get('delimiter')?.text?.value);
  const fallback = argumentAt(args, 1, 'default');
  switch (name) {
    case 'pillar.get':
    case 'config.get': {
      const value = get(shapes.pillar());
      const merges = argumentAt(args, 2, 'merge') !== undefined && fallback?.mapping !== undefined;
      return merges ? overlay(fallback, value, true) : orElse(value, fallback);
    }
    case 'pillar.items':
      return shapes.pillar();
    case 'grains.get':
      return orElse(get(shapes.grains()), fallback);
    case 'grains.items':
      return shapes.grains();
    case 'grains.filter_by':
    case 'pillar.filter_by':
      return filterBy(args, argumentAt(args, 2, 'merge'), argumentAt(args, 4, 'base'));
    case 'defaults.merge':
    case 'slsutil.merge':
    case 'slsutil.update':
      return overlay(args.positional[0] ?? UNKNOWN, args.positional[1] ?? UNKNOWN, true);
    case 'defaults.deepcopy':
      return args.positional[0] ?? UNKNOWN;
    default: {
      const origin = `salt(${[name, ...args.positional.map(({ text }) => text?.value ?? '*')].join(' ')})`;
      return { ...(functionShapes().get(name) ?? unknownFrom(origin)), origin };
    }
  }
}

/** Any row of the table, over its base row and under what is merged in. */
function filterBy(args: ArgumentShapes, merge: Shape | undefined, base: Shape | undefined): Shape {
  const table = argumentAt(args, 0, 'lookup_dict');
  if (!table?.mapping) return UNKNOWN;
  const baseName = base?.text?.value;
  const baseRow = baseName === undefined ? undefined : memberOf(table, baseName);
  const rows = [...table.mapping.entries.values(), table.mapping.others].filter((row) => row !== NOTHING);
  const chosen = joinAll(rows.map((row) => (baseRow?.mapping ? overlay(baseRow, row, true) : row)));
  if (!hasValue(chosen)) return UNKNOWN;
  return merge ? overlay(chosen, merge, true) : chosen;
}
