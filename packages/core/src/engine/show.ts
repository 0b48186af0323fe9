import type { CloudConfig } from '../cloud/config.ts';
import type { Machine } from '../cloud/machines.ts';
import { effectiveSettings, isLoadable, type EffectiveSetting } from '../cloud/show.ts';
import { SetupError } from '../setup-error.ts';
import { quote, quoteSome } from '../wording/phrases.ts';
import { nearestName } from '../wording/suggest.ts';
import { Run, type Outcome, type Request } from './run.ts';

export interface ShowRequest extends Request {
  /** A profile, or a host in a map. */
  readonly name: string;
  readonly saltVersion?: string;
}

export interface ShownMachine {
  readonly machine: Machine;
  readonly release: string;
  readonly settings: readonly EffectiveSetting[];
  /** False when Salt drops it or its provider, or fails while loading them. */
  readonly loadable: boolean;
}

export interface ShowResult extends Pick<Outcome, 'notices' | 'failures'> {
  readonly matches: readonly ShownMachine[];
}

export function show(request: ShowRequest): ShowResult {
  const run = new Run(request);
  const configs: CloudConfig[] = run.scopes.flatMap((scope) => {
    // With no release named, the oldest supported line serves best: it still has the drivers.
    const targets = run.targets(request.saltVersion, scope).slice(0, 1);
    const analysis = run.analyse(scope, targets);
    return targets.flatMap((target) => analysis.cloud.configs(target));
  });
  const matches = configs.flatMap((config) =>
    config
      .machines()
      .filter(({ name }) => name === request.name)
      .map((machine) => ({
        machine,
        release: config.target.label,
        settings: effectiveSettings(machine, config),
        loadable: isLoadable(machine),
      })),
  );
  const { notices, failures } = run.outcome();
  if (matches.length === 0) throw new SetupError(failures[0] ?? whyNotFound(request.name, configs));
  return { matches, failures, notices: notices.filter((notice) => !notice.includes(' was not checked: ')) };
}

function whyNotFound(name: string, configs: readonly CloudConfig[]): string {
  const host = configs
    .flatMap((config) => config.maps().flatMap(({ hosts }) => hosts))
    .find((each) => each.name === name);
  if (host) {
    return `host ${quote(name)} is listed under ${quote(host.section.entry.name)}, and no such profile is in sight`;
  }
  const names = configs.flatMap((config) => config.machines().map((machine) => machine.name));
  const nearest = nearestName(name, names);
  const hint =
    nearest === undefined
      ? names.length > 0
        ? `there are ${quoteSome(names)}`
        : 'none was found here'
      : `did you mean ${quote(nearest)}?`;
  return `no profile or mapped VM is named ${quote(name)}; ${hint}`;
}
