import type { Rule } from '@salt-lint/core';
import behaviourChange from './behaviour-change.ts';
import duplicateId from './duplicate-id.ts';
import ignoredArgument from './ignored-argument.ts';
import invalidArgument from './invalid-argument.ts';
import knownRegression from './known-regression.ts';
import malformedDeclaration from './malformed-declaration.ts';
import malformedRequisite from './malformed-requisite.ts';
import malformedTopFile from './malformed-top-file.ts';
import mineArguments from './mine-arguments.ts';
import missingArgument from './missing-argument.ts';
import missingInclude from './missing-include.ts';
import missingRequisite from './missing-requisite.ts';
import missingSource from './missing-source.ts';
import moduleRunStyle from './module-run-style.ts';
import requisiteCycle from './requisite-cycle.ts';
import unavailableArgument from './unavailable-argument.ts';
import unavailableFunction from './unavailable-function.ts';
import unavailableModule from './unavailable-module.ts';
import unknownArgument from './unknown-argument.ts';
import unknownFunction from './unknown-function.ts';
import unknownMatcher from './unknown-matcher.ts';
import unknownModule from './unknown-module.ts';

export const stateRules: readonly Rule[] = [
  behaviourChange,
  duplicateId,
  ignoredArgument,
  invalidArgument,
  knownRegression,
  malformedDeclaration,
  malformedRequisite,
  malformedTopFile,
  mineArguments,
  missingArgument,
  missingInclude,
  missingRequisite,
  missingSource,
  moduleRunStyle,
  requisiteCycle,
  unavailableArgument,
  unavailableFunction,
  unavailableModule,
  unknownArgument,
  unknownFunction,
  unknownMatcher,
  unknownModule,
];
