import type { Rule } from '@salt-lint/core';

export const patchRules: readonly Rule[] = [];
