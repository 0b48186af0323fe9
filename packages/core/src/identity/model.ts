import type { Model, ModelContext } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import {
  daemonSetups,
  plainDocuments,
  readDaemonConfig,
  readDaemonVariants,
  type DaemonConfig,
} from './config-files.ts';
import { derivationOf } from './derivation/eras.ts';
import type { Fleet } from './fleet.ts';
import { idSettingsOf, type IdSettings } from './id-settings.ts';

export interface IdentitySubjects {
  /** The ID settings of each minion's files. */
  idSettings: IdSettings;
  /** The same files under both releases of an upgrade. */
  idSettingsUpgrade: { readonly before: IdSettings; readonly after: IdSettings };
  /** The hosts of an inventory, all at once, so that a healthy host costs no call. */
  fleet: Fleet;
}

/** The `minion` and `minion.d` files of a scope. */
export function identityModel({ project, scope }: ModelContext): Model {
  const setups = daemonSetups('minion', project, scope.files, scope.named);
  const settingsOf = ({ settings, reader }: DaemonConfig, target: Target): IdSettings =>
    idSettingsOf(settings, derivationOf(target), reader.redefinitions);
  return {
    *check(target, visit) {
      for (const config of setups.flatMap((setup) => readDaemonVariants(setup, project, target))) {
        const { documents } = config.reader;
        for (const document of plainDocuments('minion', documents)) visit('document', document);
        for (const { source } of documents) yield source.path;
        visit('idSettings', settingsOf(config, target));
      }
    },
    compare(from, to, visit) {
      for (const setup of setups) {
        const [before, after] = [readDaemonConfig(setup, project, from), readDaemonConfig(setup, project, to)];
        visit('idSettingsUpgrade', { before: settingsOf(before, from), after: settingsOf(after, to) });
      }
    },
  };
}
