import type { Machine } from '../cloud/machines.ts';
import type { CloudModel } from '../cloud/model.ts';
import { lazy } from '../collections.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { findScripts } from './discovery.ts';
import type { Shell } from './recognise.ts';

/** A shell script that installs Salt, or that salt-cloud deploys with. */
export interface Script {
  readonly file: OpenedFile;
  /** It is a copy or a fork of bootstrap-salt.sh. */
  readonly isBootstrap: boolean;
  /** salt-cloud can deploy with it, and renders it as Jinja when it does. */
  readonly isDeployed: boolean;
  /** A state may render it before anything else sees it, with names that we do not know. */
  readonly mayBeStateTemplate: boolean;
  /** The VMs in sight that are deployed with it. */
  readonly machines: readonly Machine[];
  readonly shell: Shell;
}

export interface ScriptSubjects {
  /** Each script among the files to report on. It is the same object for every release. */
  script: Script;
}

export function scriptModel(context: ModelContext, cloud: CloudModel): Model {
  const scripts = lazy(() => findScripts(context, cloud));
  return {
    *check(_, visit) {
      for (const script of scripts()) {
        visit('script', script);
        yield script.file.source.path;
      }
    },
  };
}
