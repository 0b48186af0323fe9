import type { Rule } from '@salt-lint/core';

export const stateRules: readonly Rule[] = [];
