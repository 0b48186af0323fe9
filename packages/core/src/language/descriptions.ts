import data from '../../data/curated/descriptions.json' with { type: 'json' };
import states from '../../data/curated/states.json' with { type: 'json' };
import type { Daemon } from '../knowledge/daemons.ts';
import type { ModuleKind } from '../knowledge/module-kinds.ts';
import { own, rangeOfName } from '../knowledge/module-records.ts';
import type { VersionRange } from '../knowledge/version.ts';

/** `data/formats/curated-descriptions.schema.json` says how the tables are keyed. */
export interface Description {
  readonly text: string;
  /** What it may be set to, as YAML. */
  readonly values: readonly string[];
}

type Table = Readonly<Record<string, string | readonly string[]>>;

export function functionDescription(kind: ModuleKind, module: string, name: string): string | undefined {
  return lookUp(data.functions, `${kind}.${module}.${name}`)?.text;
}

/** What a state needs besides `name`, or the first parameters of an execution function, in order. */
export function leadingParameters(kind: ModuleKind, module: string, name: string): readonly string[] {
  return lookUp(data.functions, `${kind}.${module}.${name}`)?.values ?? [];
}

export function argumentDescription(module: string, name: string, argument: string): Description | undefined {
  return lookUp(data.arguments, `${module}.${name}.${argument}`, `${module}.${argument}`);
}

/** Some of these are in no signature, since the function passes them on. */
export function describedArguments(module: string, name: string): string[] {
  const prefix = `${module}.${name}.`;
  return Object.keys(data.arguments).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

/** Requisites are among these. */
export function globalArgumentDescription(argument: string): Description | undefined {
  return lookUp(data.globalArguments, argument);
}

export function globalArgumentReleases(argument: string): VersionRange | undefined {
  return rangeOfName(states.globalArguments.byRelease, argument);
}

export function daemonOptionDescription(daemon: Daemon, option: string): Description | undefined {
  return lookUp(data[daemon], option) ?? lookUp(data.bothDaemons, option);
}

export function describedDaemonOptions(daemon: Daemon): string[] {
  return [...Object.keys(data[daemon]), ...Object.keys(data.bothDaemons)];
}

function lookUp(table: Table, ...keys: string[]): Description | undefined {
  const entry = keys.map((key) => own(table, key)).find(Boolean);
  const [text, values] = typeof entry === 'string' ? [entry] : (entry ?? []);
  return text === undefined ? undefined : { text, values: values?.split(' ') ?? [] };
}
