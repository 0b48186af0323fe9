import { spawnSync } from 'node:child_process';
import { InputError } from '../generate/input-error.ts';
import type { Repository } from '../generate/repository.ts';

/** The text of many blobs, by id, from one git process. */
export function readBlobs(repository: Repository, ids: readonly string[]): Map<string, string> {
  const texts = new Map<string, string>();
  if (ids.length === 0) return texts;
  const { stdout, status } = spawnSync('git', ['-C', repository.path, 'cat-file', '--batch'], {
    input: `${ids.join('\n')}\n`,
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new InputError(`git cat-file failed in "${repository.path}"`);
  let position = 0;
  for (const id of ids) {
    const start = stdout.indexOf('\n', position) + 1;
    const size = Number(stdout.toString('latin1', position, start).split(' ')[2]);
    if (Number.isNaN(size)) throw new InputError(`"${repository.path}" lacks blob ${id}: is the clone complete?`);
    texts.set(id, stdout.toString('latin1', start, start + size));
    position = start + size + 1;
  }
  return texts;
}
