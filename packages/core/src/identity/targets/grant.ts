import type { Condition } from './condition.ts';

export type GrantKind = 'state' | 'pillar' | 'nodegroup' | 'master';

/** Something that a minion gets because a target matches it. */
export interface Grant {
  readonly kind: GrantKind;
  /** An SLS, a nodegroup, or an entry of the master's configuration. */
  readonly name: string;
  /** Tells apart the grants of one name that different top files or masters make. */
  readonly owner: string;
  readonly condition: Condition;
  /** The target as written, and where. */
  readonly target: string;
  readonly path: string;
  readonly line: number;
}
