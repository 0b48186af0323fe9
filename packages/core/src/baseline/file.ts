import { SetupError } from '../setup-error.ts';
import { fieldsOf } from '../untyped.ts';
import { relative } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { keyOf, type Signature } from './fingerprint.ts';

export interface Entry extends Signature {
  readonly count: number;
}

const FORMAT = 1;
const FORMAT_KEY = 'salt-lint-baseline';

export function readBaseline(workspace: Workspace, path: string, cwd: string): Entry[] {
  const refusal = (reason: string): SetupError => new SetupError(`${relative(cwd, path)}: ${reason}`);
  if (!workspace.kind(path)) throw refusal('no such baseline file; --write-baseline makes it');
  const { source, unreadable } = workspace.open(path, Infinity);
  if (unreadable !== undefined) throw refusal(`cannot read this baseline: ${unreadable}`);
  const conflict = source.text.search(/^<{7} /m);
  if (conflict !== -1) {
    const { line } = source.position(conflict);
    throw refusal(`this baseline has a merge conflict at line ${line}; keep both sides, then run --prune-baseline`);
  }
  const data = parse(source.text);
  if (data === undefined) {
    throw refusal('this baseline is not valid JSON; restore it, or delete it and write a new one');
  }
  const { [FORMAT_KEY]: format, findings } = fieldsOf(data);
  if (typeof format === 'number' && format > FORMAT) {
    throw refusal(`this baseline has format ${format}, and needs a newer salt-lint; this one reads format ${FORMAT}`);
  }
  if (format !== FORMAT || !Array.isArray(findings)) throw refusal('this is not a baseline that salt-lint wrote');
  return findings.map((written, index) => {
    const { file, rule, under = '', line = '', variety = '', count = 1 } = fieldsOf(written);
    const entry = { file, rule, under, line, variety, count };
    if (isEntry(entry)) return entry;
    throw refusal(`entry ${index + 1} of this baseline is damaged; restore it, or delete that entry`);
  });
}

/** One entry to a line, in an order that does not depend on where the findings are in their files. */
export function baselineText(entries: readonly Entry[]): string {
  const counts = new Map<string, Entry>();
  for (const entry of entries.filter(({ count }) => count > 0)) {
    counts.set(keyOf(entry), { ...entry, count: entry.count + (counts.get(keyOf(entry))?.count ?? 0) });
  }
  const lines = [...counts]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, { file, rule, under, line, variety, count }]) => {
      const fields = Object.entries({ file, rule, under, line, variety, count })
        .filter(([, value]) => value !== '' && value !== 1)
        .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
      return `\n    { ${fields.join(', ')} }`;
    });
  return `{\n  "${FORMAT_KEY}": ${FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message would quote the file, which may be any file.
    return undefined;
  }
}

function isEntry(entry: Record<keyof Entry, unknown>): entry is Entry {
  const { count, ...texts } = entry;
  return Number.isInteger(count) && Number(count) > 0 && Object.values(texts).every((each) => typeof each === 'string');
}
