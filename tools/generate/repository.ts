import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { InputError } from './input-error.ts';

/** Reads a git repository, bare or not, without touching its work tree. */
export class Repository {
  constructor(readonly path: string) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`"${path}" is not a folder`);
    if (this.tryGit('rev-parse', '--git-dir') === undefined) throw new InputError(`"${path}" is not a git repository`);
  }

  /** Each tag's name, with the commit it stands for. */
  tags(): Map<string, string> {
    const format = '%(if)%(*objectname)%(then)%(*objectname)%(else)%(objectname)%(end) %(refname:strip=2)';
    return byLabel(this.git('for-each-ref', `--format=${format}`, 'refs/tags'));
  }

  /** The subjects that start with `prefix`, each with the newest commit that has it. */
  commitsTitled(prefix: string): Map<string, string> {
    const log = this.git('log', '--all', '--reverse', '--format=%H %s', '--fixed-strings', `--grep=${prefix}`);
    return new Map([...byLabel(log)].filter(([subject]) => subject.startsWith(prefix)));
  }

  hasCommit(commit: string): boolean {
    return this.tryGit('cat-file', '-e', `${commit}^{commit}`) !== undefined;
  }

  /** The files at or under `paths`, each with its blob id. */
  files(commit: string, paths: readonly string[]): Map<string, string> {
    const listing = this.git('ls-tree', '-r', '--full-tree', commit, '--', ...paths);
    return byLabel(listing.replace(/^\d+ \w+ (\w+)\t/gm, '$1 '));
  }

  blob(id: string): string {
    return this.git('cat-file', 'blob', id);
  }

  private git(...args: string[]): string {
    const output = this.tryGit(...args);
    if (output === undefined) {
      throw new InputError(`git ${args.slice(0, 3).join(' ')} failed in "${this.path}": is the clone complete?`);
    }
    return output;
  }

  private tryGit(...args: string[]): string | undefined {
    const result = spawnSync('git', ['-C', this.path, ...args], { encoding: 'utf8', maxBuffer: Infinity });
    if (result.error) throw new InputError(`cannot run git: ${result.error.message}`);
    return result.status === 0 ? result.stdout : undefined;
  }
}

/** From lines of `ID LABEL`. A later line with the same label wins. */
function byLabel(lines: string): Map<string, string> {
  return new Map([...lines.matchAll(/^(\w+) (.+)$/gm)].map(([, id = '', label = '']) => [label, id]));
}
