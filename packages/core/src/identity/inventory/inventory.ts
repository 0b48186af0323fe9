import { SetupError } from '../../setup-error.ts';
import { decode } from '../../source/decode.ts';
import { SourceFile, type Span } from '../../source/source-file.ts';
import { isObject, messageOf } from '../../untyped.ts';
import { quoteSome } from '../../wording/phrases.ts';
import { basename, relative } from '../../workspace/paths.ts';
import { quoteId } from '../derivation/text.ts';
import type { Host, Listed } from '../host.ts';
import { areGrains, fieldsOfGrains, GRAINS_NOTICE } from './grains.ts';
import { jsonPieces } from './json-text.ts';
import { MAX_RECORDS, tooManyRecords, whyTooLarge } from './limits.ts';
import { HostReader, kindOf, whyNotOurFormat } from './read-host.ts';
import { piecesOf, type Located, type Piece } from './records.ts';

export interface InventoryFile {
  /** Absolute, with forward slashes. */
  readonly path: string;
  /** Throws an error whose message is a reason fit for the user. It may stop once past `MAX_INVENTORY_BYTES`. */
  read(): Uint8Array;
  /** It was found in a folder of results, where each file is named after its host. */
  readonly isInFolder?: boolean;
}

/** A minion that was asked, and gave no facts. */
export interface Unanswered extends Listed {
  readonly reason: string;
}

export interface InventoryProblem {
  readonly span: Span;
  readonly host?: string;
  readonly message: string;
}

export interface Inventory {
  readonly hosts: readonly Host[];
  readonly unanswered: readonly Unanswered[];
  /** What could not be read. The hosts concerned are left out. */
  readonly problems: readonly InventoryProblem[];
  readonly notices: readonly string[];
}

type Fields = Readonly<Record<string, unknown>>;

const NO_RETURN = 'it did not return';
const NOT_AN_INVENTORY = "found no hosts here; expected an inventory, the probe's output, or Salt's --out=json";
/** The keys under which Salt's commands wrap a result: batch runs, jobs.lookup_jid, salt-ssh and cmd.run_all. */
const WRAPPERS = ['ret', 'return', 'stdout'];

/** Throws a `SetupError` if the files hold nothing to report on. */
export function readInventory(files: readonly InventoryFile[], cwd: string): Inventory {
  const reader = new InventoryReader();
  for (const file of files) reader.readFile(file);
  const inventory = reader.finish();
  const [problem, ...others] = inventory.problems;
  if (inventory.hosts.length + inventory.unanswered.length > 0 || others.length > 0) return inventory;
  throw new SetupError(problem ? describeProblem(problem, cwd) : 'the inventory lists no hosts');
}

export function describeProblem({ span: { file, start, end }, host, message }: InventoryProblem, cwd: string): string {
  const line = end === 0 ? '' : `:${file.position(start).line}`;
  return `${relative(cwd, file.path)}${line}: ${host === undefined ? '' : `host ${quoteId(host)}: `}${message}`;
}

class InventoryReader {
  private readonly hosts: Host[] = [];
  private readonly unanswered: Unanswered[] = [];
  private readonly problems: InventoryProblem[] = [];
  private readonly hostReader = new HostReader();
  private readonly byName = new Map<string, Host>();
  private readonly repeated = new Set<string>();

  readFile(file: InventoryFile): void {
    const source = this.open(file);
    if (!source) return;
    const stem = file.isInFolder ? basename(file.path).replace(/\.(?:jsonl?|ya?ml|txt|out|log)$/i, '') : undefined;
    const countBefore = this.count();
    const pieces = piecesOf(source);
    if (pieces.reduce((total, piece) => total + recordsIn(piece), 0) > MAX_RECORDS) {
      this.problems.push({ span: source.start, message: `cannot read it: ${tooManyRecords()}` });
      return;
    }
    for (const piece of pieces) {
      if (piece.kind === 'data') this.readData(piece.located, pieces.length === 1 ? stem : undefined);
      else if (piece.kind === 'broken') this.problems.push({ ...piece, host: pieces.length === 1 ? stem : undefined });
      else this.unanswered.push({ name: piece.name, place: () => piece.span, reason: NO_RETURN });
    }
    if (this.count() > countBefore) return;
    const isEmpty = source.text.trim() === '';
    if (stem === undefined) {
      this.problems.push({ span: source.start, message: isEmpty ? 'it is empty' : NOT_AN_INVENTORY });
    } else this.unanswered.push({ name: stem, place: () => source.start, reason: 'its file holds no probe result' });
  }

  finish(): Inventory {
    const { hosts, problems, repeated, hostReader } = this;
    const foreign = [...hostReader.foreignFields];
    const notices = [
      hosts.some(({ fromGrains }) => fromGrains) && GRAINS_NOTICE,
      foreign.length > 0 && `the inventory's unknown fields are ignored: ${quoteSome(foreign)}`,
      repeated.size > 0 && `listed twice with the same facts, and counted once: ${quoteSome([...repeated])}`,
    ].filter((notice) => notice !== false);
    // A second run may have reached those that the first one missed.
    return { hosts, problems, notices, unanswered: this.unanswered.filter(({ name }) => !this.byName.has(name)) };
  }

  private count(): number {
    return this.hosts.length + this.unanswered.length + this.problems.length + this.repeated.size;
  }

  private open(file: InventoryFile): SourceFile | undefined {
    try {
      const bytes = file.read();
      const excess = whyTooLarge(bytes);
      if (excess !== undefined) throw new Error(excess);
      const { text, foreignEncoding } = decode(bytes);
      if (foreignEncoding?.kind === 'binary') throw new Error('it is not a text file');
      if (foreignEncoding?.kind === 'single-byte') throw new Error('it is neither UTF-8 nor UTF-16; save it as UTF-8');
      return new SourceFile(file.path, text);
    } catch (error) {
      const message = `cannot read it: ${messageOf(error)}`;
      this.problems.push({ span: new SourceFile(file.path, '').start, message });
      return undefined;
    }
  }

  private readData(located: Located, stem: string | undefined): void {
    const { data, place } = located;
    if (Array.isArray(data)) {
      this.readList(located);
    } else if (!isObject(data)) {
      return;
    } else if ('hosts' in data && ('format' in data || typeof data.hosts !== 'string') && !isFacts(data.hosts)) {
      const message = whyNotOurFormat(data.format) ?? `hosts must be a list, but is ${kindOf(data.hosts)}`;
      if (Array.isArray(data.hosts) && whyNotOurFormat(data.format) === undefined) this.readList(located.part('hosts'));
      else this.problems.push({ span: place(), message });
    } else if (isFacts(data)) {
      this.add(data, { name: labelOf(data, stem) ?? `#${this.count() + 1}`, place });
    } else if (Object.values(data).some(isReturn)) {
      for (const id of Object.keys(data)) this.readReturn(id, data[id], located.placeOf(id));
    } else if (stem === undefined && Object.keys(data).length > 0) {
      this.problems.push({ span: place(), message: NOT_AN_INVENTORY });
    }
  }

  private readList(list: Located): void {
    (list.data as unknown[]).forEach((data, index) => {
      const place = list.placeOf(index);
      const name = (isObject(data) ? labelOf(data) : undefined) ?? `#${index + 1}`;
      if (isObject(data)) this.add(data, { name, place });
      else this.problems.push({ span: place(), host: name, message: `it must be a mapping, but is ${kindOf(data)}` });
    });
  }

  /** What one minion gave back to Salt. */
  private readReturn(id: string, returned: unknown, place: Listed['place']): void {
    const result = unwrap(returned);
    const pieces = typeof result === 'string' ? [...jsonPieces(result)] : [{ kind: 'value', value: result } as const];
    const facts = pieces.flatMap((piece) => (piece.kind === 'value' ? [piece.value] : [])).find(isFacts);
    // salt-call answers as "local", whatever the minion's ID.
    const answeredAs = id === 'local' ? undefined : id;
    if (facts) this.add(facts, { name: answeredAs ?? labelOf(facts) ?? id, place }, answeredAs);
    else if (id !== 'retcode' || typeof returned !== 'number') {
      this.unanswered.push({ name: id, place, reason: whyNoFacts(result) });
    }
  }

  private add(fields: Fields, listed: Listed, answeredAs?: string): void {
    const fromGrains = areGrains(fields);
    const host = this.hostReader.read(fromGrains ? fieldsOfGrains(fields) : fields, listed, answeredAs, fromGrains);
    if (Array.isArray(host)) {
      for (const message of host) this.problems.push({ span: listed.place(), host: listed.name, message });
      return;
    }
    const namesake = this.byName.get(host.name);
    if (namesake && JSON.stringify(namesake) === JSON.stringify(host)) {
      this.repeated.add(host.name);
      return;
    }
    this.byName.set(host.name, host);
    this.hosts.push(host);
  }
}

function recordsIn(piece: Piece): number {
  const data = piece.kind === 'data' ? piece.located.data : undefined;
  const list = isObject(data) ? data.hosts : data;
  if (Array.isArray(list)) return Math.max(1, list.length);
  return isObject(data) && !isFacts(data) ? Math.max(1, Object.keys(data).length) : 1;
}

/** One host's record, as opposed to Salt's mapping of IDs to results, in which a minion may be called `localhost`. */
function isFacts(data: unknown): data is Fields {
  if (!isObject(data)) return false;
  if ('etcHosts' in data || 'idCache' in data) return true;
  return ['hostname', 'fqdn', 'saltversion', 'name'].some(
    (key) => typeof data[key] === 'string' && !/[{\n]/.test(data[key]),
  );
}

function isReturn(data: unknown): boolean {
  const result = unwrap(data);
  return typeof result === 'string' || typeof result === 'boolean' || result === null || isFacts(result);
}

function unwrap(returned: unknown): unknown {
  let result = returned;
  while (isObject(result) && !isFacts(result)) {
    const wrapped = result;
    const key = WRAPPERS.find((each) => each in wrapped);
    if (key === undefined) break;
    result = wrapped[key];
  }
  return result;
}

/** What the minion printed is never shown, since it could be anything. */
function whyNoFacts(result: unknown): string {
  const isSilent =
    result === false || result === null || (typeof result === 'string' && result.includes('did not return'));
  return isSilent ? NO_RETURN : 'it returned something other than the output of the probe';
}

function labelOf(fields: Fields, stem?: string): string | undefined {
  return [fields.name, stem, fields.currentId, fields.id, fields.hostname].find(
    (label): label is string => typeof label === 'string' && label !== '',
  );
}
