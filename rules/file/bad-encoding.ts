import { defineRule } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

const WHAT = {
  binary: 'is binary, not text',
  'utf-16': 'is saved as UTF-16',
  'single-byte': 'has bytes that are not UTF-8',
};

export default defineRule({
  id: 'file/bad-encoding',
  summary: 'A file is binary, or is not UTF-8',
  severity: 'error',
  document({ source, isEncrypted, foreignEncoding, role, onFailure }, { report, target }) {
    if (!foreignEncoding || isEncrypted) return;
    const { kind, offset } = foreignEncoding;
    // On Python 2 PyYAML gets the bytes, and knows a UTF-16 byte order mark.
    if (kind === 'utf-16' && role !== 'map' && target.pythons.includes(2)) return;
    const crashes = kind !== 'binary' && (role === 'main' || role === 'included') && !target.pythons.includes(2);
    report({
      span: source.span(offset, kind === 'single-byte' ? offset + 1 : offset),
      message:
        kind === 'binary'
          ? `This file ${WHAT[kind]}, so Salt cannot load it`
          : `This file ${WHAT[kind]}, so ${crashes ? FATAL : onFailure}`,
      help: kind === 'binary' ? 'move it away' : 'save it as UTF-8',
    });
  },
  customCode({ source, refusedEncoding }, { report }) {
    if (!refusedEncoding) return;
    const what = refusedEncoding === 'binary' ? 'holds a zero byte' : WHAT[refusedEncoding];
    report({ span: source.start, message: `This file ${what}, so Python cannot load it`, help: 'save it as UTF-8' });
  },
});
