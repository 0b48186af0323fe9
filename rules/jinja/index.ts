import type { Rule } from '@salt-lint/core';
import renderError from './render-error.ts';
import syntaxError from './syntax-error.ts';

export const jinjaRules: readonly Rule[] = [renderError, syntaxError];
