import type { Rule } from '@salt-lint/core';
import ignoredHeader from './ignored-header.ts';
import missingImport from './missing-import.ts';
import renderError from './render-error.ts';
import syntaxError from './syntax-error.ts';

export const jinjaRules: readonly Rule[] = [ignoredHeader, missingImport, renderError, syntaxError];
