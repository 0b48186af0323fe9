import type { Range } from '../../../source/range.ts';
import type { Body } from '../ast.ts';

/** The Salt that renders a template, for templates that ask. */
export interface HostRelease {
  readonly version: string;
  /** The major version of Python, where only one is possible. */
  readonly python?: number;
}

/** Another template, whose macros this one imports. */
export interface Library {
  readonly path: string;
  readonly text: string;
  readonly body: Body;
}

export interface Libraries {
  /** What an import names, in the template itself or in `importer`. One text gives one object. */
  readonly find: (name: string, importer: Library | undefined) => Library | undefined;
}

export interface JinjaEnvironment {
  /** Names the host provides, with unknown values; 'any' when every free name may be provided. */
  readonly globals: readonly string[] | 'any';
  /** Names that hold an empty mapping. */
  readonly emptyMappings?: readonly string[];
  /** False where `salt` holds no functions, so calling `salt['x.y'](...)` or `salt.x.y(...)` is certain to fail. */
  readonly saltFunctions: boolean;
  /** Names that hold a known text. */
  readonly constants?: Readonly<Record<string, string>>;
  readonly release?: HostRelease;
  readonly libraries?: Libraries;
}

export interface JinjaProblem extends Range {
  readonly kind: 'syntax' | 'undefined' | 'salt-function' | 'runtime' | 'limit';
  readonly message: string;
  /** False when only reached under a guessed branch. */
  readonly certain: boolean;
}

export interface Rendering {
  readonly text: string;
  /** Sorted output offsets at which the real output may hold more or less. Empty when the structure is exact. */
  readonly gaps: readonly number[];
  /** The source of output [start, end): exact for literal text, the whole tag for a printed value. */
  sourceRange(start: number, end: number): Range;
}

export interface RenderResult {
  /** Empty on a syntax error or at a limit. Otherwise up to eight, which together cover the unknown branches. */
  readonly renderings: readonly Rendering[];
  readonly problems: readonly JinjaProblem[];
}
