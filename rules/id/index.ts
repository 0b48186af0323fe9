import type { Rule } from '@salt-lint/core';

export const idRules: readonly Rule[] = [];
