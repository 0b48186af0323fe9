import type { Machine } from '../cloud/machines.ts';
import type { CloudModel } from '../cloud/model.ts';
import { memoize, remember } from '../collections.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { findScripts } from './discovery.ts';
import type { ShellCheckRemark } from './shellcheck/remarks.ts';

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
}

export interface ScriptSubjects {
  /** Each script among the files to report on. It is the same object for every release. */
  script: Script;
  /** What ShellCheck said of a script, where the caller has run it. */
  shellCheck: { readonly script: Script; readonly remarks: readonly ShellCheckRemark[] };
}

const scriptsByProject = new WeakMap<Project, readonly Script[]>();

export function scriptsOf(context: ModelContext, cloud: CloudModel): readonly Script[] {
  return remember(scriptsByProject, context.project, () => findScripts(context, cloud));
}

export function scriptModel(context: ModelContext, cloud: CloudModel): Model {
  return {
    *check(_, visit) {
      for (const script of scriptsOf(context, cloud)) {
        visit('script', script);
        yield script.file.source.path;
      }
    },
  };
}

/** Makes `work` run once for a script, however many rules and releases ask. */
export function perScript<Result>(work: (script: Script) => Result): (script: Script) => Result {
  return memoize(work);
}
