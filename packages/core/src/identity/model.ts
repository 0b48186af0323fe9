import type { CloudDocument } from '../cloud/documents.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import { daemonSetups, readDaemonConfig, type DaemonConfig, type DaemonSetup } from './config-files.ts';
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

/** The marks of ERB, Mako, Go and shell templates, which something fills in before Salt sees the file. */
const FOREIGN_TEMPLATE = /<%|\$\{|^[ \t]*%|\{\{-? *\./m;

/** The `minion` and `minion.d` files of a scope. */
export function identityModel({ project, scope }: ModelContext): Model {
  const setups = daemonSetups('minion', project, scope.files, scope.named);
  const settingsOf = ({ settings, reader }: DaemonConfig, target: Target): IdSettings =>
    idSettingsOf(settings, derivationOf(target), reader.redefinitions);
  const variantsOf = (setup: DaemonSetup, target: Target): DaemonConfig[] => {
    const first = readDaemonConfig(setup, project, target);
    const others = Math.max(1, ...first.reader.documents.map(({ variants }) => variants)) - 1;
    return [
      first,
      ...Array.from({ length: others }, (_, index) => readDaemonConfig(setup, project, target, index + 1)),
    ];
  };
  return {
    *check(target, visit) {
      for (const config of setups.flatMap((setup) => variantsOf(setup, target))) {
        for (const document of config.reader.documents) {
          if (isReadAsWritten(document)) {
            visit('document', { ...document, role: 'loose', onFailure: 'the minion gets none of its settings' });
          }
          yield document.source.path;
        }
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

/** Any tool may render a minion's files, so a template's syntax is not ours to judge. */
function isReadAsWritten({ isTemplate, source }: CloudDocument): boolean {
  return !isTemplate && !FOREIGN_TEMPLATE.test(source.text.replace(/^[ \t]*#.*/gm, ''));
}
