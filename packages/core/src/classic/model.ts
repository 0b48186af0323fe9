import type { ModelContext } from '../engine/model.ts';
import { statesOf } from '../states/states.ts';
import { isSls } from '../states/tree.ts';
import { dirname, JINJA_EXTENSION } from '../workspace/paths.ts';
import { WrittenText, type TextKind } from './written-text.ts';

export interface ClassicSubjects {
  /** The text of each SLS file and Jinja template, once in a run whatever the releases. An upgrade has none. */
  text: WrittenText;
}

/** What the models have made of a scope's files. */
export interface Claims {
  /** Read by any model. */
  readonly all: ReadonlySet<string>;
  /** Read as salt-cloud's files or as scripts, which have checks of their own. */
  readonly cloudAndScripts: ReadonlySet<string>;
}

const OTHER_LANGUAGE = /\.(?:py|sh|bash|ps1|md|rst|json|go|js|rb)$/i;

/** The files of a scope that the numbered rules see. */
export function textsOf(context: ModelContext, claims: Claims): WrittenText[] {
  const { project, scope, takesAnyNamedFile = false } = context;
  const kindOf = (path: string): TextKind | undefined => {
    if (isSls(project, path)) return 'sls';
    if (project.configuration.kindOf(path)) return undefined;
    if (/\.sls$/i.test(path)) return 'sls';
    const isNamed = takesAnyNamedFile && scope.named.has(path);
    const isClaimed = claims.cloudAndScripts.has(path);
    if (JINJA_EXTENSION.test(path.toLowerCase())) {
      return isNamed || (!isClaimed && claims.all.has(path) && project.isInStateTree(dirname(path)))
        ? 'jinja'
        : undefined;
    }
    if (!isNamed || isClaimed) return undefined;
    const isScript = project.workspace.open(path).source.text.startsWith('#!/');
    return claims.all.has(path) || isScript || OTHER_LANGUAGE.test(path) ? 'other' : 'unknown';
  };
  return scope.files.flatMap((path) => {
    const kind = kindOf(path);
    if (kind === undefined) return [];
    const { source, unreadable, foreignEncoding } = project.workspace.open(path);
    if (unreadable !== undefined || foreignEncoding?.kind === 'binary') return [];
    return new WrittenText(source, kind, () => statesOf(context).tree);
  });
}
