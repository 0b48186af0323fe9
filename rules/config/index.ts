import type { Rule } from '@salt-lint/core';
import apiClientsDisabled from './api-clients-disabled.ts';
import changedDefault from './changed-default.ts';
import knownRegression from './known-regression.ts';
import missingPlugin from './missing-plugin.ts';
import removedOption from './removed-option.ts';
import versionSkew from './version-skew.ts';

export const configRules: readonly Rule[] = [
  apiClientsDisabled,
  changedDefault,
  knownRegression,
  missingPlugin,
  removedOption,
  versionSkew,
];
