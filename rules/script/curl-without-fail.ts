import { defineRule, downloadsOf, type Download } from '@salt-lint/core';
import { andMore, reportEach } from './reporting.ts';

/** With these an HTTP error is noticed, is what the script wants to see, or cannot be judged. */
const AWARE = ['-f', '--fail', '--fail-with-body', '-w', '--write-out', '-I', '--head', '-K', '--config'];
const TO_FILE = ['-O', '--remote-name'];
const RUNS = /^(?:(?:ba|da)?sh|python[\d.]*|perl)$/;
const KEEPS = /^(?:tee|dd|apt-key|gpg2?)$/;

export default defineRule({
  id: 'script/curl-without-fail',
  summary: 'curl would take an HTTP error page for the download',
  severity: 'warning',
  script: reportEach((script) => {
    const careless = downloadsOf(script).filter(
      (download) => download.program === 'curl' && !mayFail(download) && outcomeOf(download) !== undefined,
    );
    // A bootstrap script is mended by an update, not line by line.
    return (script.isBootstrap ? careless.slice(0, 1) : careless).map((download) => ({
      span: download.name.span,
      message: `Without -f, curl counts an HTTP error as success, and the error page is ${outcomeOf(download) ?? ''}${andMore(script.isBootstrap ? careless.length : 1)}`,
      help: 'add -f, and stop when curl fails',
    }));
  }),
});

function mayFail({ options, words }: Download): boolean {
  return (
    AWARE.some((option) => options.has(option)) ||
    words.some((word) => /^\$\{?(?:[@*]|\w*(?:OPT|ARG|FLAG))/i.test(word))
  );
}

function outcomeOf({ options, destination, readers: [reader = ''] }: Download): string | undefined {
  const isSaved = TO_FILE.some((option) => options.has(option)) || !(destination ?? '/dev/').startsWith('/dev/');
  if (isSaved) return 'saved as the file';
  return RUNS.test(reader) ? 'run as a program' : KEEPS.test(reader) ? `handed to ${reader}` : undefined;
}
