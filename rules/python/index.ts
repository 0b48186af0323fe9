import type { Rule } from '@salt-lint/core';

export const pythonRules: readonly Rule[] = [];
