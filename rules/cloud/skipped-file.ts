import { basename, defineRule, type SkipReason } from '@salt-lint/core';

export default defineRule({
  id: 'cloud/skipped-file',
  summary: 'Salt does not read a file, because of its name or place',
  severity: 'warning',
  cloud({ setup: { loose }, files }, { report }) {
    const source = files.reader.documents[0]?.source;
    if (!loose?.skipped || !source) return;
    const { why, help } = explain(loose.skipped, basename(loose.path));
    const start = loose.range?.start ?? 0;
    report({ span: source.span(start, start), message: `Salt silently skips this file: ${why}`, help });
  },
});

function explain(reason: SkipReason, name: string): { why: string; help: string } {
  switch (reason.kind) {
    case 'ending':
      return {
        why: `in ${reason.folder} it reads only *.conf`,
        help: `name it ${name.replace(/(?:\.conf)?\.[^.]*$/i, '')}.conf`,
      };
    case 'hidden':
      return { why: `in ${reason.folder} it passes over names that start with a dot`, help: 'take the dot away' };
    case 'subfolder':
      return {
        why: `it does not look into the subfolders of ${reason.folder}`,
        help: 'move the file up, or add an include for it',
      };
    case 'not-included':
      return {
        why: `default_include, providers_config or profiles_config sends it elsewhere than ${reason.folder}`,
        help: 'move the file there, or add an include for it',
      };
    case 'misnamed': {
      const alsoEnding =
        reason.expected.endsWith('.d') && !name.endsWith('.conf') ? ', and end the name of the file in .conf' : '';
      return {
        why: `it reads ${reason.expected}, not ${reason.written}`,
        help: `rename it to ${reason.expected}${alsoEnding}`,
      };
    }
  }
}
