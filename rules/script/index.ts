import type { Rule } from '@salt-lint/core';

export const scriptRules: readonly Rule[] = [];
