import type { Rule } from '@salt-lint/core';
import badEncoding from './bad-encoding.ts';
import byteOrderMark from './byte-order-mark.ts';
import invalidSuppression from './invalid-suppression.ts';
import notChecked from './not-checked.ts';
import unreadable from './unreadable.ts';
import unusedSuppression from './unused-suppression.ts';

export const fileRules: readonly Rule[] = [
  badEncoding,
  byteOrderMark,
  invalidSuppression,
  notChecked,
  unreadable,
  unusedSuppression,
];
