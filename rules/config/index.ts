import type { Rule } from '@salt-lint/core';

export const configRules: readonly Rule[] = [];
