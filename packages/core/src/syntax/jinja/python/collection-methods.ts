import { asFlag, asInteger, bind, bindPositional, required } from './arguments.ts';
import { spend, spendOnItems } from './budget.ts';
import { equals, sorted } from './compare.ts';
import { unmodelled } from './failures.ts';
import { itemsOf } from './inspect.ts';
import {
  Dict,
  dict,
  DictView,
  isListOrTuple,
  known,
  list,
  tuple,
  type CallArguments,
  type Sequence,
  type Value,
} from './values.ts';

type Method = (args: CallArguments) => Value;

const MUTATORS = /^(?:append|extend|insert|remove|pop|popitem|clear|sort|reverse|update|setdefault)$/;

export function isMutatingMethod(name: string): boolean {
  return MUTATORS.test(name);
}

/** A method that changes its receiver and returns None. */
const procedure =
  (most: number, change: (...args: (Value | undefined)[]) => unknown): Method =>
  (args) => {
    change(...bindPositional(args, most));
    return null;
  };

export function listMethod(sequence: Sequence, name: string): Method | undefined {
  const { items } = sequence;
  const indexOf = (value: Value | undefined): number => {
    const index = items.findIndex((item) => equals(item, required(value)));
    return index < 0 ? unmodelled() : index;
  };
  const splice = (index: number, count: number, ...added: Value[]): Value[] => {
    spend((items.length - Math.max(index, 0)) / 16);
    return items.splice(index, count, ...added);
  };
  switch (name) {
    case 'append':
      return procedure(1, (value) => items.push(required(value)));
    case 'extend':
      return procedure(1, (values) => {
        const added = [...itemsOf(required(values))];
        spendOnItems(added.length);
        for (const value of added) items.push(value);
      });
    case 'insert':
      return procedure(2, (index, value) => splice(Math.min(asInteger(index), items.length), 0, required(value)));
    case 'remove':
      return procedure(1, (value) => splice(indexOf(value), 1));
    case 'reverse':
      return procedure(0, () => {
        spend(items.length);
        items.reverse();
      });
    case 'pop':
      return (args) => {
        const given = asInteger(bindPositional(args, 1)[0] ?? (args.positional.length > 0 ? null : -1n));
        const index = given < 0 ? given + items.length : given;
        return index < 0 || index >= items.length ? unmodelled() : required(splice(index, 1)[0]);
      };
    case 'sort':
      return (args) => {
        const [reverse] = args.positional.length > 0 ? unmodelled() : bind(args, 'reverse');
        sorted(items, (item) => item, asFlag(reverse)).forEach((item, index) => (items[index] = item));
        return null;
      };
    case 'index':
      return (args) => BigInt(indexOf(bindPositional(args, 1)[0]));
    case 'count':
      return (args) => {
        const value = required(bindPositional(args, 1)[0]);
        return BigInt(items.filter((item) => equals(item, value)).length);
      };
    case 'copy':
      return (args) => {
        bindPositional(args, 0);
        return list([...itemsOf(sequence)]);
      };
    default:
      return undefined;
  }
}

/** The pairs that `dict(...)` and `update(...)` take from their arguments. */
export function pairsFrom({ positional, keywords }: CallArguments): (readonly [Value, Value])[] {
  const [source] = positional;
  if (positional.length > 1) unmodelled();
  if (source === undefined) return [...keywords];
  if (known(source) instanceof Dict) return [...(source as Dict).pairs(), ...keywords];
  const pairs = itemsOf(source).map((pair): readonly [Value, Value] => {
    if (!isListOrTuple(pair) || pair.stale || pair.items.length !== 2) return unmodelled();
    return [required(pair.items[0]), required(pair.items[1])];
  });
  return [...pairs, ...keywords];
}

export function dictMethod(self: Dict, name: string): Method | undefined {
  const view =
    (pick: (pair: readonly [Value, Value]) => Value): Method =>
    (args) => {
      bindPositional(args, 0);
      return new DictView(self, self.pairs().map(pick));
    };
  const lookUp =
    (finish: (key: Value, found: Value | undefined, fallback: Value | undefined) => Value): Method =>
    (args) => {
      const [key, fallback] = bindPositional(args, 2);
      return finish(required(key), self.get(required(key)), fallback);
    };
  switch (name) {
    case 'keys':
      return view(([key]) => key);
    case 'values':
      return view(([, value]) => value);
    case 'items':
      return view((pair) => tuple([...pair]));
    case 'get':
      return lookUp((_, found, fallback = null) => (found === undefined ? fallback : found));
    case 'pop':
      return lookUp((key, found, fallback) => {
        self.delete(key);
        return found === undefined ? required(fallback) : found;
      });
    case 'setdefault':
      return lookUp((key, found, fallback = null) => {
        if (found !== undefined) return found;
        self.set(key, fallback);
        return fallback;
      });
    case 'update':
      return (args) => {
        for (const [key, value] of pairsFrom(args)) self.set(key, value);
        return null;
      };
    case 'copy':
      return (args) => {
        bindPositional(args, 0);
        return dict(self.pairs());
      };
    default:
      return undefined;
  }
}
