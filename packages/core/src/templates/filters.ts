import { lookUpPath } from './salt-functions.ts';
import { filterShapes } from './facts.ts';
import { argumentAt, type ArgumentShapes, type Frame } from './frame.ts';
import { elementAt, iterate, memberAt, memberOf, orElse } from './members.ts';
import { join, listOf, NOTHING, tupleOf, UNKNOWN, type Shape } from './shape.ts';

const KEEPS_ITEMS =
  /^(?:list|sort|sorted_ignorecase|unique|(?:select|reject)(?:attr)?|difference|intersect|random_shuffle)$/;
const NEEDS_CONTAINER =
  /^(?:join|sort|unique|dictsort|items|map|(?:select|reject)(?:attr)?|union|difference|intersect)$/;

export function inferFilter(name: string, operand: Shape, args: ArgumentShapes, { found }: Frame): Shape {
  const [first] = args.positional;
  if (NEEDS_CONTAINER.test(name)) found.uses.note(operand, 'container');
  if (/^(?:tojson|json|yaml)$/.test(name)) found.uses.note(operand, 'serialised');
  if (/^(?:lower|upper|replace|int|float|trim|yaml_encode|yaml_[ds]quote)$/.test(name)) {
    found.uses.note(operand, 'scalar');
  }
  if (/^is_(?:list|iter)$/.test(name)) found.uses.note(operand, 'type-tested');

  const items = (): Shape => ({ ...iterate(operand), inPillar: false });
  if (KEEPS_ITEMS.test(name)) return { ...listOf(itemsOrNothing(operand, items)), overridable: operand.overridable };
  switch (name) {
    case 'default':
    case 'd':
      return orElse(operand, argumentAt(args, 0, 'default_value') ?? { text: { unicode: false, value: '' } });
    case 'safe':
      return operand;
    case 'first':
      return operand.list ? elementAt(operand, 0) : iterate(operand);
    case 'last':
      return operand.list ? elementAt(operand, -1) : iterate(operand);
    case 'random':
    case 'min':
    case 'max':
      return iterate(operand);
    case 'union':
    case 'symmetric_difference':
      return listOf(join(items(), first ? iterate(first) : NOTHING));
    case 'sequence':
      return operand.list || operand.mapping ? operand : listOf(operand);
    case 'flatten':
    case 'batch':
    case 'slice':
      return listOf(UNKNOWN);
    case 'dictsort':
    case 'items':
      return listOf(tupleOf([items(), memberOf(operand, undefined)]));
    case 'map': {
      const attribute = args.keywords.get('attribute')?.text?.value;
      if (attribute !== undefined) return listOf(memberAt(items(), attribute.split('.')));
      return listOf(filterShapes().get(first?.text?.value ?? '') ?? UNKNOWN);
    }
    case 'traverse':
      return orElse(lookUpPath(operand, first), argumentAt(args, 1, 'default'));
    case 'to_bytes':
      return { bytes: true };
    default:
      return filterShapes().get(name) ?? UNKNOWN;
  }
}

/** An empty list stays empty, where a loop over it would be given an unknown item. */
function itemsOrNothing({ list, unknown, mapping, view }: Shape, items: () => Shape): Shape {
  return list?.item === NOTHING && !unknown && !mapping && !view ? NOTHING : items();
}
