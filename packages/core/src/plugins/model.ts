import { lazy, memoize } from '../collections.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import { plainDocuments } from '../identity/config-files.ts';
import type { Target } from '../knowledge/target.ts';
import type { SourceFile } from '../source/source-file.ts';
import { basename, dirname } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { CustomCode, type CodeKind } from './custom-code.ts';
import { placeOfModule, readCustomModule } from './custom-modules.ts';
import { daemonsOf, readDaemon, type DaemonSettings } from './daemon-files.ts';
import { readPatchNotes, type PatchNotes } from './patch-notes.ts';
import { shadowOf, type Shadow } from './shadows.ts';

export interface PluginSubjects {
  /** Each custom module, each helper of one, and each SLS file that is written in Python. */
  customCode: CustomCode;
  /** Each custom module that takes the place of Salt's own, and has no marker. */
  shadow: Shadow;
  /** The same, where it does so under both releases of an upgrade. */
  shadowUpgrade: { readonly shadow: Shadow; readonly from: Target };
  /** Each file whose comments have a marker or link to one of Salt's issues. */
  patchNotes: PatchNotes;
  /** Each master's and each minion's settings. */
  daemon: DaemonSettings;
  /** The same under the newer release of an upgrade. */
  daemonUpgrade: DaemonSettings & { readonly from: Target };
}

const MAY_HOLD_NOTES = /\.(?:sls|jinja2?|j2|py|patch|diff)$/;

/** What a tree plugs into Salt: its own Python, and the settings of its masters and minions. */
export function pluginModel(context: ModelContext): Model {
  const { project, scope } = context;
  const daemons = lazy(() => daemonsOf(context));
  const annotated = lazy(() =>
    scope.files
      .filter((path) => MAY_HOLD_NOTES.test(path) && project.isInStateTree(dirname(path)))
      .map((path) => project.workspace.open(path).source),
  );
  const shadowIn = ({ source, kind }: CodeFile, { version }: Target): Shadow | undefined => {
    const module = readCustomModule(project, source.path);
    if (!module || kind === 'sls' || readPatchNotes(source)?.markers[0]) return undefined;
    const { start, end } = source.lineRange(1);
    return shadowOf(module, kind, source.span(start, end), version);
  };

  return {
    *check(target, visit) {
      const read = new Set<SourceFile>();
      for (const file of codeOf(context)) {
        read.add(file.source);
        const shadow = shadowIn(file, target);
        if (shadow) visit('shadow', shadow);
      }
      for (const daemon of daemons().flatMap((setup) => readDaemon(setup, project, target))) {
        for (const { source } of daemon.documents) read.add(source);
        // The identity model shows the minion's.
        const documents = daemon.daemon === 'master' ? plainDocuments('master', daemon.documents) : [];
        for (const document of documents) visit('document', document);
        visit('daemon', daemon);
      }
      for (const source of new Set([...read, ...annotated()])) {
        const notes = readPatchNotes(source);
        if (notes) visit('patchNotes', notes);
        if (notes ?? read.has(source)) yield source.path;
      }
    },
    compare(from, to, visit) {
      for (const file of codeOf(context)) {
        const shadow = shadowIn(file, from) && shadowIn(file, to);
        if (shadow) visit('shadowUpgrade', { shadow, from });
      }
      for (const setup of daemons()) {
        const [daemon] = readDaemon(setup, project, to);
        if (daemon) visit('daemonUpgrade', { ...daemon, from });
      }
    },
  };
}

/** Shows what is inside a scope's Python. The files are claimed by `pluginModel`. */
export function customCodeModel(context: ModelContext): Model {
  return {
    check(target, visit) {
      for (const { source, kind } of codeOf(context)) {
        visit('customCode', new CustomCode(source, kind, context.project, target));
      }
      return [];
    },
  };
}

interface CodeFile {
  readonly source: SourceFile;
  readonly kind: CodeKind;
}

const codeOf = memoize(({ project, scope }: ModelContext): readonly CodeFile[] =>
  scope.files.flatMap((path) => codeAt(project, path) ?? []),
);

function codeAt(project: Project, path: string): CodeFile | undefined {
  const kind = path.endsWith('.sls') ? 'sls' : placeOfModule(project, path)?.kind;
  // macOS leaves a binary `._NAME` beside each file that it copies.
  if (kind === undefined || basename(path).startsWith('._')) return undefined;
  // Many a Python package that has nothing to do with Salt has a `_utils` of its own.
  if (
    kind === 'utils' &&
    project.workspace.kind(path.replace(/\/_utils\/.*/, '/__init__.py')) &&
    path.includes('/_utils/')
  ) {
    return undefined;
  }
  const { source, unreadable, isEncrypted } = project.workspace.open(path);
  if (unreadable !== undefined || isEncrypted) return undefined;
  return kind !== 'sls' || /^#!py[ \t]*\r?\n/.test(source.text) ? { source, kind } : undefined;
}
