import { defineRule, describe, MAX_INCLUDE_DEPTH } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/bad-include',
  summary: 'An include matches no file, is not a path, is ignored, or leads back to itself',
  severity: 'error',
  cloud({ files }, { report, salt, pathOf, where }) {
    for (const problem of files.reader.includeProblems) {
      const { span } = problem.value;
      switch (problem.kind) {
        case 'cycle': {
          const message = `These files include each other without end, so ${FATAL}: ${problem.files.slice(-10).map(pathOf).join(' -> ')}`;
          report({ span, message, help: 'remove this include, or narrow its pattern' });
          break;
        }
        case 'too-deep': {
          const message = `This include was not followed: it lies more than ${MAX_INCLUDE_DEPTH} files deep`;
          report({ span, severity: 'warning', message, help: 'include the files from the main file' });
          break;
        }
        case 'not-a-path':
          report({ span, message: `An include must be a path, but this is ${describe(problem.value)}, so ${FATAL}` });
          break;
        case 'folder':
          report({
            span,
            message: `This include matches a folder, which Salt tries to read as a file, so ${FATAL}`,
            help: 'end the pattern with the files in it, as in "/*.conf"',
          });
          break;
        case 'displaced':
          report({
            span,
            message: `Salt silently ignores this include: the one at ${where(problem.by.span)} takes its place`,
            help: 'list all the files in one include',
            affects: [problem.by.span],
          });
          break;
        case 'no-match': {
          const message = `No file matches ${describe(problem.value).replace('the string', 'the include')}; Salt logs a warning and goes on`;
          report({ span, severity: 'warning', message, help: 'a relative path starts from the folder of this file' });
          break;
        }
        case 'not-followed':
          report({
            span,
            message: `${salt} ignores an include inside an included file`,
            help: 'move it to the main file, or use 2015.8.2 or later',
          });
      }
    }
  },
});
