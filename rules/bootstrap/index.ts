import type { Rule } from '@salt-lint/core';
import bundledScriptChange from './bundled-script-change.ts';
import endlessLoop from './endless-loop.ts';
import failsAfterDispatch from './fails-after-dispatch.ts';
import missingPlatform from './missing-platform.ts';
import noDispatch from './no-dispatch.ts';
import refusedArguments from './refused-arguments.ts';
import refusedPlatform from './refused-platform.ts';

export const bootstrapRules: readonly Rule[] = [
  bundledScriptChange,
  endlessLoop,
  failsAfterDispatch,
  missingPlatform,
  noDispatch,
  refusedArguments,
  refusedPlatform,
];
