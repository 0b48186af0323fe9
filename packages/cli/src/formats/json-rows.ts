import { terminalSafe, toJson } from './json.ts';

/** A list that may be too long to hold as one text. */
export class Rows<Item> {
  constructor(
    readonly items: readonly Item[],
    readonly rowOf: (item: Item) => object,
  ) {}

  *lines(): Generator<string> {
    for (let start = 0; start < this.items.length; start += ROWS_AT_ONCE) {
      const rows = this.items.slice(start, start + ROWS_AT_ONCE).map((item) => JSON.stringify(this.rowOf(item)));
      const text = `    ${rows.join(',\n    ')}${start + ROWS_AT_ONCE < this.items.length ? ',' : ''}`;
      yield terminalSafe(text);
    }
  }
}

const ROWS_AT_ONCE = 100;

/** A JSON report, a few lines at a time. Its `Rows` come last, with each row on a line of its own. */
export function* jsonLines(fields: Readonly<Record<string, unknown>>): Generator<string> {
  const entries = Object.entries(fields);
  const lists = entries.filter((entry): entry is [string, Rows<unknown>] => entry[1] instanceof Rows);
  let pending = toJson(Object.fromEntries(entries.filter(([, value]) => !(value instanceof Rows)))).slice(
    0,
    -'\n}'.length,
  );
  for (const [name, rows] of lists) {
    yield `${pending},\n  "${name}": [`;
    yield* rows.lines();
    pending = '  ]';
  }
  yield `${pending}\n}`;
}
