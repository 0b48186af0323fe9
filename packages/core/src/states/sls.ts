import { memoize } from '../collections.ts';
import type { Span } from '../source/source-file.ts';
import type { Mapping } from '../syntax/yaml/value.ts';
import type { CheckedDocument } from '../workspace/document.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { hidesLines, isConditional } from './branches.ts';
import { readDeclarations, type Declaration } from './declarations.ts';
import { readIncludes, readTop, type Include } from './includes.ts';
import type { ReadingPlan } from './reading-plan.ts';
import { requisitesOf, type Requisite } from './requisites.ts';
import type { Root } from './roots.ts';
import type { SlsKind } from './tree.ts';

/** With this many renderings, some branches may have gone untried. */
const MAX_VARIANTS = 8;

interface Placed {
  readonly name: string;
  readonly span: Span;
}

/** An SLS file as one release reads it, with all its branches taken together. */
export class Sls {
  readonly path: string;
  readonly kind: SlsKind;
  readonly root: Root;
  /** The top level of each rendering that has one. */
  readonly data: readonly Mapping[];
  readonly declarations: readonly Declaration[];
  readonly requisites: readonly Requisite[];
  readonly includes: readonly Include[];
  /** True where it may declare or include more than we see. */
  readonly open: boolean;
  /** In how many renderings each name stands at its place. */
  private readonly occurrences = new Map<string, number>();

  constructor(
    readonly file: OpenedFile,
    readonly plan: ReadingPlan,
    readonly documents: readonly CheckedDocument[],
  ) {
    this.path = file.source.path;
    this.kind = plan.kind;
    this.root = plan.root;
    // What another renderer makes of the YAML is beyond us.
    const isForeign = plan.foreign !== undefined;
    this.data = this.documents.flatMap(({ yaml: { value } }) => (value?.kind === 'mapping' && !isForeign ? value : []));
    const variants = this.data.map((data) => this.readVariant(data));
    this.declarations = variants.flatMap(({ declarations }) => declarations);
    this.requisites = variants.flatMap(({ requisites }) => requisites);
    this.includes = variants.flatMap(({ includes }) => includes);
    this.open =
      isForeign ||
      this.documents.length >= MAX_VARIANTS ||
      this.documents.some(({ loaded, yaml }) => !loaded || yaml.value?.kind === 'unknown') ||
      this.data.some((data) => data.entries.get('include')?.value.kind === 'unknown') ||
      hidesLines(file.source);
  }

  get holdsStates(): boolean {
    return this.kind === 'state' || this.kind === 'orchestration';
  }

  /** Whether an ID, an include or a requisite's target is there however the file renders. */
  isCertain(placed: Placed): boolean {
    return this.occurrences.get(keyOf(placed)) === this.documents.length && !isConditional(placed.span);
  }

  private readVariant(data: Mapping): Pick<Sls, 'declarations' | 'requisites' | 'includes'> {
    const declarations = this.holdsStates ? readDeclarations(data) : [];
    const requisites = declarations.flatMap(requisitesOf);
    const includes =
      this.kind === 'top' ? readTop(data) : readIncludes(data, this.kind === 'pillar' ? 'pillar' : 'state');
    const ids = declarations.map(({ id, idSpan }) => ({ name: id, span: idSpan }));
    for (const key of new Set([...ids, ...requisites, ...includes].map(keyOf))) {
      this.occurrences.set(key, (this.occurrences.get(key) ?? 0) + 1);
    }
    return { declarations, requisites, includes };
  }
}

function keyOf({ name, span }: Placed): string {
  return `${span.start} ${name}`;
}

/** Makes `work` run once for a reading of a file, however many releases and runs share it. */
export function perSls<Result>(work: (sls: Sls) => Result): (sls: Sls) => Result {
  return memoize(work);
}
