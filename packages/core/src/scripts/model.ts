import type { CloudModel } from '../cloud/model.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import type { OpenedFile } from '../workspace/workspace.ts';

/** A shell script that installs Salt, or that salt-cloud deploys with. */
export interface Script {
  readonly file: OpenedFile;
  /** It is a copy or a fork of bootstrap-salt.sh. */
  readonly isBootstrap: boolean;
}

export interface ScriptSubjects {
  script: Script;
}

export const scriptModel: (context: ModelContext, cloud: CloudModel) => Model = () => ({
  check: () => [],
});
