import { defineRule, downloadsOf, quote, type Download } from '@salt-lint/core';
import { easedIfUpstream, reportEach } from './reporting.ts';

const id = 'script/unchecked-download';
const REPOSITORY = /\.(?:repo|sources)\b|sources\.list|repos\.d\//;
const KEY = /gpg|keyring|apt[-_]key|\.(?:asc|pgp|pub|key)\b|keypair/i;
const SHELL = /^(?:ba|da)?sh$/;

export default defineRule({
  id,
  summary: 'A script goes on when it fails to download a key or a repository file',
  severity: 'warning',
  script: reportEach((script) =>
    downloadsOf(script).flatMap((download) => {
      const { call, name, readers, isChecked } = download;
      if (isChecked) return [];
      if (SHELL.test(readers[0] ?? '')) {
        return {
          span: name.span,
          severity: 'info',
          message: `If ${quote(name.value)} fails here, the shell that it feeds runs nothing, and reports success`,
          help: 'download to a file, stop if that fails, and then run the file',
        };
      }
      const subject = subjectOf(download);
      if (subject === undefined) return [];
      const stop = call.owner ? '|| return 1' : '|| exit 1';
      return easedIfUpstream(id, script, call.owner, {
        span: name.span,
        message: `If ${quote(name.value)} fails to get this ${subject}, the script goes on without it`,
        help:
          readers.length > 0
            ? `a pipeline has the status of its last command, so download to a file, and add ${stop}`
            : `add ${stop}`,
      });
    }),
  ),
});

function subjectOf({ program, words, destination = '', call }: Download): string | undefined {
  if (destination === '/dev/null' && call.pipedInto.length === 0 && call.output === undefined) return undefined;
  const text = [program, ...words, destination, ...call.pipedInto].join(' ');
  return REPOSITORY.test(text) ? 'repository file' : KEY.test(text) ? 'key' : undefined;
}
