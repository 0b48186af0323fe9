import type { Span } from '../source/source-file.ts';
import type { Entry, Value } from '../syntax/yaml/value.ts';
import { argumentOf, textOf, type Declaration } from './declarations.ts';

/** One state's mention of another. */
export interface Requisite {
  readonly owner: Declaration;
  /** `require`, `watch_in` and so on. */
  readonly keyword: string;
  /** A state module or `sls`. Absent where any module will do. */
  readonly module?: string;
  readonly name: string;
  readonly span: Span;
}

/**
 * The part of Salt that looks for a requisite's target. Each has rules of its own:
 * - `pattern`: `check_requisite`, which matches a glob against IDs and names;
 * - `extension`: `requisite_in` and `reconcile_extend`, before `names` are expanded and states excluded;
 * - `listener`: `call_listen`, after the run, which wants a module and an exact ID or name.
 */
export type Lookup = 'pattern' | 'extension' | 'listener';

const REQUISITE = /^(?:(?:require|watch|onchanges|onfail)(?:_in|_any)?|onfail_all|(?:prereq|listen|use)(?:_in)?)$/;

export function isRequisite(argument: string): boolean {
  return REQUISITE.test(argument);
}

/** @param keyword A requisite, or `extend`. */
export function lookupOf(keyword: string): Lookup {
  if (keyword.startsWith('listen')) return 'listener';
  return keyword.endsWith('_in') || keyword === 'use' || keyword === 'extend' ? 'extension' : 'pattern';
}

/** Whether all the lists under a repeated requisite count, and not just the last. */
export function joinsRepeats(state: Declaration, keyword: string): boolean {
  return state.isExtension ? !keyword.endsWith('_in') && keyword !== 'use' : lookupOf(keyword) === 'extension';
}

/** Those that Salt reads, and that have a shape in which it can find their targets. */
export function requisitesOf(owner: Declaration): Requisite[] {
  const requisites: Requisite[] = [];
  for (const argument of owner.arguments) {
    if (!isRequisite(argument.name) || !isRead(owner, argument)) continue;
    const { name: keyword, value } = argument;
    const add = (target: Value, type?: string): void => {
      const name = textOf(target);
      if (name === undefined || !isWellFormed(keyword, target, type)) return;
      requisites.push({
        owner,
        keyword,
        module: type === 'id' ? undefined : type?.split('.')[0],
        name,
        span: target.span,
      });
    };
    if (value.kind === 'list') {
      for (const item of value.items) {
        const [entry] = item.kind === 'mapping' ? item.entries.values() : [];
        add(entry?.value ?? item, entry?.name);
      }
    } else if (lookupOf(keyword) === 'extension') {
      if (value.kind === 'unknown') add(value);
      if (value.kind === 'mapping') for (const entry of value.entries.values()) add(entry.value, entry.name);
    }
  }
  return requisites;
}

function isRead(owner: Declaration, argument: Entry): boolean {
  const { name } = argument;
  if (!joinsRepeats(owner, name) && argumentOf(owner, name) !== argument) return false;
  if (lookupOf(name) !== 'extension' || owner.body?.kind !== 'list') return true;
  return owner.body.items.some((item) => item.kind === 'mapping' && item.entries.values().next().value === argument);
}

function isWellFormed(keyword: string, { kind }: Value, type: string | undefined): boolean {
  switch (lookupOf(keyword)) {
    case 'pattern':
      return kind === 'string' || kind === 'unknown' || kind === 'date';
    case 'extension':
      return type !== 'id';
    case 'listener':
      return type === undefined ? keyword === 'listen' : type !== 'id' && type !== 'sls';
  }
}
