import type { Rule } from '@salt-lint/core';
import badCache from './bad-cache.ts';
import changesOnRebuild from './changes-on-rebuild.ts';
import changesOnRestart from './changes-on-restart.ts';
import changesOnUpgrade from './changes-on-upgrade.ts';
import duplicate from './duplicate.ts';
import foreignCache from './foreign-cache.ts';
import gainsPillar from './gains-pillar.ts';
import ignoredSetting from './ignored-setting.ts';
import keyMismatch from './key-mismatch.ts';
import minionDoesNotStart from './minion-does-not-start.ts';
import misreadSetting from './misread-setting.ts';
import noAnswer from './no-answer.ts';
import notReproduced from './not-reproduced.ts';
import sharedSetting from './shared-setting.ts';
import targetChange from './target-change.ts';
import undecided from './undecided.ts';
import unusable from './unusable.ts';

export const idRules: readonly Rule[] = [
  badCache,
  changesOnRebuild,
  changesOnRestart,
  changesOnUpgrade,
  duplicate,
  foreignCache,
  gainsPillar,
  ignoredSetting,
  keyMismatch,
  minionDoesNotStart,
  misreadSetting,
  noAnswer,
  notReproduced,
  sharedSetting,
  targetChange,
  undecided,
  unusable,
];
