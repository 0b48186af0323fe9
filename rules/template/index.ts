import type { Rule } from '@salt-lint/core';

export const templateRules: readonly Rule[] = [];
