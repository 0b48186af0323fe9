import type { Rule } from '@salt-lint/core';
import badMarker from './bad-marker.ts';
import fixedIssue from './fixed-issue.ts';
import monkeyPatch from './monkey-patch.ts';
import needless from './needless.ts';
import shadowsCore from './shadows-core.ts';

export const patchRules: readonly Rule[] = [badMarker, fixedIssue, monkeyPatch, needless, shadowsCore];
