import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { parseShellCheckOutput, type ShellCheckComment, type ShellCheckJob } from '@salt-lint/core';

const MAX_ENTRIES = 500;

export function cacheKey(version: string, { args, text }: ShellCheckJob): string {
  return createHash('sha256')
    .update(JSON.stringify([version, args, text]))
    .digest('hex');
}

/** Undefined where there is no entry, or a damaged one. */
export function readCache(key: string): ShellCheckComment[] | undefined {
  try {
    return parseShellCheckOutput(readFileSync(join(cacheFolder(), `${key}.json`), 'utf8'));
  } catch {
    return undefined;
  }
}

/** False where the cache cannot be written, which costs only time. */
export function writeCache(key: string, comments: readonly ShellCheckComment[]): boolean {
  try {
    const folder = cacheFolder();
    // Comments can quote a script, so only the user may read them. The rename keeps other runs from half a file.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `${key}.${process.pid}.tmp`);
    try {
      writeFileSync(draft, JSON.stringify({ comments }), { mode: 0o600 });
      renameSync(draft, join(folder, `${key}.json`));
    } finally {
      rmSync(draft, { force: true });
    }
    dropOldest(folder);
    return true;
  } catch {
    return false;
  }
}

function dropOldest(folder: string): void {
  const names = readdirSync(folder);
  if (names.length <= MAX_ENTRIES) return;
  const newestFirst = names
    .map((name) => join(folder, name))
    .map((path) => ({ path, written: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.written - a.written);
  for (const { path } of newestFirst.slice(MAX_ENTRIES)) rmSync(path, { force: true });
}

function cacheFolder(): string {
  return join(userCacheFolder(), 'salt-lint', 'shellcheck');
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  if (!isAbsolute(homedir())) throw new Error('there is no home folder');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
