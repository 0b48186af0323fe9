import { deepStrictEqual } from 'node:assert';
import type { LintRequest } from '../engine/lint.ts';
import type { Span } from '../source/source-file.ts';
import { memoryFileSystem } from '../testing/memory-file-system.ts';
import type { Documentation } from './documentation.ts';

type Texts = Readonly<Record<string, string>>;

export const ROOT = '/project';

/** @param version Null names no release. */
export function requestOver(files: Texts, version: string | null = '3006.8'): LintRequest {
  return {
    fileSystem: memoryFileSystem(ROOT, files),
    rules: [],
    cwd: ROOT,
    paths: [ROOT],
    saltVersion: version ?? undefined,
  };
}

/** Asks at the `§` in one of the files. The answer must be the same with CRLF and a byte order mark. */
export function askAtCursor<Answer>(
  files: Texts,
  question: (request: LintRequest, path: string, offset: number) => Answer,
  version?: string | null,
): Answer {
  const answerWith = (newline: string, mark: string): Answer => {
    const texts = Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', newline)] as const);
    const [path, text] = texts.find(([, each]) => each.includes('§')) ?? ['', ''];
    const saved = Object.fromEntries(texts.map(([name, each]) => [name, mark + each.replace('§', '')]));
    return question(requestOver(saved, version), `${ROOT}/${path}`, text.indexOf('§'));
  };
  const answer = answerWith('\n', '');
  deepStrictEqual(answerWith('\r\n', '\uFEFF'), answer);
  return answer;
}

/** `path:line text`. */
export function shown({ file, start, end }: Span): string {
  return `${file.path.slice(ROOT.length + 1)}:${file.position(start).line} ${file.text.slice(start, end)}`.trimEnd();
}

export function plainText(documentation: Documentation | undefined): string | undefined {
  return documentation
    ?.map((block) =>
      block.kind === 'listing'
        ? block.text
        : block.parts.map((part) => (typeof part === 'string' ? part : part.code)).join(''),
    )
    .join('\n');
}
