import type { Body, Statement } from '../syntax/jinja/index.ts';
import type { YamlKey } from '../templates/yaml-places.ts';
import { YamlScanner } from '../templates/yaml-scanner.ts';

/** What a point in a template would be a part of, were its output read as YAML. */
export interface Place {
  /** At a `node` a key or a value starts; `text` is within or after one. What is `unprinted` reaches no output. */
  readonly position: 'node' | 'text' | 'quoted' | 'block' | 'comment' | 'unprinted';
  /** The nearest key above it. */
  readonly parent?: YamlKey;
  /** It is an item of a collection, or starts one. */
  readonly isItem?: boolean;
  /** It lies between YAML's brackets, and `parent` is the key above those. */
  readonly isInFlow?: boolean;
  /** It is printed into a variable or by a macro, and may end up anywhere. */
  readonly isCaptured?: boolean;
}

export const UNPRINTED: Place = { position: 'unprinted' };

const PROBE = '\u0001';

/**
 * The place of each of some ascending offsets. No one rendering has all the text of a template, so this reads every
 * branch and macro once instead, and goes on past what is not valid YAML.
 */
export function placesAt(body: Body, text: string, offsets: readonly number[]): Map<number, Place> {
  const places = new Map<number, Place>();
  let next = 0;

  const readText = ({ start, end }: Statement, scanner: YamlScanner, isCaptured: boolean): void => {
    let at = start;
    for (let offset = offsets[next]; offset !== undefined && offset <= end; offset = offsets[++next]) {
      if (offset < start) continue;
      scanner.readText(text.slice(at, offset), at);
      at = offset;
      places.set(offset, { ...placeOf(scanner), isCaptured });
    }
    if (next < offsets.length) scanner.readText(text.slice(at, end), at);
  };

  const readBody = (statements: Body, scanner: YamlScanner, isCaptured: boolean): YamlScanner =>
    statements.reduce(
      (current, statement) => (next < offsets.length ? readStatement(statement, current, isCaptured) : current),
      scanner,
    );

  const readStatement = (statement: Statement, scanner: YamlScanner, isCaptured: boolean): YamlScanner => {
    switch (statement.kind) {
      case 'text':
        readText(statement, scanner, isCaptured);
        return scanner;
      case 'output':
      case 'print':
        scanner.readOutput();
        return scanner;
      case 'if':
      case 'for': {
        const bodies = statement.kind === 'if' ? statement.branches.map((branch) => branch.body) : [statement.body];
        const ends = [...bodies, statement.otherwise].map((each) => readBody(each, scanner.fork(), isCaptured));
        return YamlScanner.rejoin(ends) ?? scanner;
      }
      case 'macro':
      case 'set-block':
      case 'load':
        readBody(statement.body, new YamlScanner(), statement.kind !== 'load' || statement.format === 'text');
        return scanner;
      case 'call-block':
      case 'filter-block':
        return readBody(statement.body, scanner, true);
      default:
        return 'body' in statement ? readBody(statement.body, scanner, isCaptured) : scanner;
    }
  };

  readBody(body, new YamlScanner(), false);
  return places;
}

/** Tries a key there. Whether it becomes one, and under what, says where the scanner stands. */
function placeOf(scanner: YamlScanner): Omit<Place, 'isCaptured'> {
  const trial = scanner.fork();
  trial.readText(`${PROBE}: `, -1);
  const { position, key } = trial.readOutput();
  if (position === 'quoted' || position === 'block' || position === 'comment') return { position };
  if (key?.name === PROBE) return { position: 'node', parent: key.parent, isItem: key.startsItem };
  // Between brackets the scanner keeps no keys.
  const isInFlow = !key?.name.endsWith(PROBE) && scanner.fork().readOutput().position === 'value';
  return isInFlow ? { position: 'node', parent: key, isItem: true, isInFlow } : { position: 'text' };
}
