import type { Rule } from '@salt-lint/core';
import trailingWhitespace from './201.ts';
import statementPadding from './202.ts';
import tab from './203.ts';
import longLine from './204.ts';
import extension from './205.ts';
import expressionPadding from './206.ts';
import unquotedMode from './207.ts';
import shortMode from './208.ts';
import commentPadding from './209.ts';
import leadingZero from './210.ts';
import subscriptedGet from './211.ts';
import unusualSpace from './212.ts';
import cmdWait from './213.ts';
import dottedName from './214.ts';
import misspeltOnchanges from './216.ts';
import misspeltRequire from './217.ts';
import contextIndentation from './219.ts';
import quietArgument from './901.ts';
import elasticsearchIndexAbsent from './902.ts';
import virtReverted from './903.ts';
import virtSaved from './904.ts';
import virtUnpowered from './905.ts';
import dockerAbsent from './906.ts';
import dockerImageAbsent from './907.ts';
import dockerImagePresent from './908.ts';
import dockerModWatch from './909.ts';
import dockerNetworkAbsent from './910.ts';
import dockerNetworkPresent from './911.ts';
import dockerRunning from './912.ts';
import dockerStopped from './913.ts';
import dockerVolumeAbsent from './914.ts';
import dockerVolumePresent from './915.ts';

export const classicRules: readonly Rule[] = [
  trailingWhitespace,
  statementPadding,
  tab,
  longLine,
  extension,
  expressionPadding,
  unquotedMode,
  shortMode,
  commentPadding,
  leadingZero,
  subscriptedGet,
  unusualSpace,
  cmdWait,
  dottedName,
  misspeltOnchanges,
  misspeltRequire,
  contextIndentation,
  quietArgument,
  elasticsearchIndexAbsent,
  virtReverted,
  virtSaved,
  virtUnpowered,
  dockerAbsent,
  dockerImageAbsent,
  dockerImagePresent,
  dockerModWatch,
  dockerNetworkAbsent,
  dockerNetworkPresent,
  dockerRunning,
  dockerStopped,
  dockerVolumeAbsent,
  dockerVolumePresent,
];
