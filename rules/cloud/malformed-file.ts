import { defineRule, describe, isTruthy } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/malformed-file',
  summary: 'A file is valid YAML, but not a mapping of names',
  severity: 'error',
  cloudFile({ yaml: { value }, role, onFailure }, { report }) {
    if (!value || value.kind === 'mapping' || value.kind === 'unknown' || !isTruthy(value)) return;
    const isList = value.kind === 'list';
    report({
      span: value.span,
      message: `This file holds ${isList ? 'a list' : 'plain text'} instead of a mapping, so ${role === 'map' ? 'salt-cloud -m crashes' : onFailure}`,
      help: isList
        ? 'write each name at the start of a line, with no dash'
        : 'check for a missing colon, or a missing space after one',
    });
  },
  cloud({ files }, { report }) {
    const entry = files.providersInCloudFile?.entry;
    if (!entry || entry.value.kind === 'mapping' || entry.value.kind === 'unknown') return;
    report({
      span: entry.key.span,
      message: `providers must be a mapping, but is ${describe(entry.value)}, so ${FATAL}`,
    });
  },
});
