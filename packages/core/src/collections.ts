/** The value under `key`, made and stored on first use. */
export function remember<Key, Item>(
  store: { get(key: Key): Item | undefined; has(key: Key): boolean; set(key: Key, item: Item): unknown },
  key: Key,
  make: () => Item,
): Item {
  const stored = store.get(key);
  if (stored !== undefined || store.has(key)) return stored as Item;
  const item = make();
  store.set(key, item);
  return item;
}

const MAX_REMEMBERED = 5000;

/** For a store that outlives a run and whose keys a user types: it starts afresh when full. */
export function rememberSome<Item>(store: Map<string, Item>, key: string, make: () => Item): Item {
  if (store.size >= MAX_REMEMBERED && !store.has(key)) store.clear();
  return remember(store, key, make);
}

/** Makes `work` run once for each object, for as long as that lives. */
export function memoize<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const stored = results.get(key);
    if (stored !== undefined || results.has(key)) return stored as Result;
    const result = work(key);
    results.set(key, result);
    return result;
  };
}

export function lazy<Item>(make: () => Item): () => Item {
  let made: { item: Item } | undefined;
  return () => (made ??= { item: make() }).item;
}

export type Group<Item> = [Item, ...Item[]];

/** Groups in order of first appearance. Items whose key is undefined are left out. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key | undefined,
): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Each cycle that a depth-first walk meets, once, starting at the member that it reached first. */
export function findCycles<Node>(nodes: Iterable<Node>, next: (node: Node) => readonly Node[]): Group<Node>[] {
  const cycles: Group<Node>[] = [];
  const finished = new Set<Node>();
  const inCycle = new Set<Node>();
  for (const start of nodes) {
    if (finished.has(start)) continue;
    // An explicit stack, since a chain may be longer than the call stack allows.
    const trail = [{ node: start, pending: [...next(start)] }];
    const depths = new Map([[start, 0]]);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const node = top.pending.shift();
      if (node === undefined) {
        finished.add(top.node);
        depths.delete(top.node);
        trail.pop();
        continue;
      }
      const depth = depths.get(node);
      if (depth !== undefined && !inCycle.has(node)) {
        const cycle: Group<Node> = [node, ...trail.slice(depth + 1).map((step) => step.node)];
        for (const member of cycle) inCycle.add(member);
        cycles.push(cycle);
      } else if (depth === undefined && !finished.has(node)) {
        depths.set(node, trail.length);
        trail.push({ node, pending: [...next(node)] });
      }
    }
  }
  return cycles;
}
