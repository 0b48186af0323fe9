import type { Rule } from '@salt-lint/core';
import maskedPillar from './masked-pillar.ts';
import missingAttribute from './missing-attribute.ts';
import missingFunction from './missing-function.ts';
import missingImport from './missing-import.ts';
import python2Only from './python2-only.ts';
import removedArgument from './removed-argument.ts';

export const pythonRules: readonly Rule[] = [
  maskedPillar,
  missingAttribute,
  missingFunction,
  missingImport,
  python2Only,
  removedArgument,
];
