import type { Value } from '../syntax/yaml/value.ts';

const PLACEHOLDER =
  /<[^<>]{1,80}>|^\$\{?\w+\}?$|\$\{\w+\}|\{\{.*\}\}|^(?:%\w+%|@\w+@|__\w+__|\.{3}|\*{3,})$|x{4,}|^x{3}$|(?:^|[^a-z])your[-_ ]|^(?:change|replace)[-_ ]?(?:me|this|with)|^(?:todo|tbd|fixme|placeholder|redacted)$/i;

export function isSdbReference(value: Value): boolean {
  return value.kind === 'string' && value.value.startsWith('sdb://');
}

/** Text such as `<your key>` or `XXXX`, which someone or something replaces before Salt reads the file. */
export function isPlaceholder(value: Value): boolean {
  return value.kind === 'string' && value.value.length < 200 && PLACEHOLDER.test(value.value);
}

/** The value is there, but what Salt will get, and of which type, cannot be told. */
export function isStandIn(value: Value): boolean {
  return value.kind === 'unknown' || isSdbReference(value) || isPlaceholder(value);
}
