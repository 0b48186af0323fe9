import type { Rule } from '@salt-lint/core';

export const bootstrapRules: readonly Rule[] = [];
