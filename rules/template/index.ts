import type { Rule } from '@salt-lint/core';
import changedGrain from './changed-grain.ts';
import containerInText from './container-in-text.ts';
import dictViewAsList from './dict-view-as-list.ts';
import majorReleaseType from './major-release-type.ts';
import maskedPillar from './masked-pillar.ts';
import missingGrain from './missing-grain.ts';
import mixedOrdering from './mixed-ordering.ts';
import pathVariable from './path-variable.ts';
import printedContainer from './printed-container.ts';
import printedNone from './printed-none.ts';
import refusedBySandbox from './refused-by-sandbox.ts';
import removedDictMethod from './removed-dict-method.ts';
import replacedGrainValue from './replaced-grain-value.ts';
import textAsBytes from './text-as-bytes.ts';
import unavailableFilter from './unavailable-filter.ts';
import unicodeLiteral from './unicode-literal.ts';

export const templateRules: readonly Rule[] = [
  changedGrain,
  containerInText,
  dictViewAsList,
  majorReleaseType,
  maskedPillar,
  missingGrain,
  mixedOrdering,
  pathVariable,
  printedContainer,
  printedNone,
  refusedBySandbox,
  removedDictMethod,
  replacedGrainValue,
  textAsBytes,
  unavailableFilter,
  unicodeLiteral,
];
