import { posix } from 'node:path';
import { Channel } from './channel.ts';
import type { Host, HostFile } from './host.ts';
import { isUnknown } from './unknowns.ts';

export type FileState = HostFile | 'absent' | undefined;

/** The host's files, under what the script has done to them. */
export class Files {
  /** How often the script has looked at a file. */
  reads = 0;
  private readonly changed = new Map<string, FileState | Channel>();

  constructor(
    private readonly host: Host,
    private readonly workingDirectory: () => string,
  ) {}

  resolve(path: string): string {
    return posix.join(path.startsWith('/') ? '/' : this.workingDirectory(), path);
  }

  /** Undefined where it cannot be told. */
  find(path: string): FileState {
    this.reads++;
    if (path === '') return 'absent';
    if (path === '/dev/null') return { kind: 'other', text: '' };
    const absolute = this.resolve(path);
    if (!this.changed.has(absolute)) return isUnknown(absolute) ? undefined : this.host.file(absolute);
    const state = this.changed.get(absolute);
    return state instanceof Channel ? { kind: 'file', text: state.text } : state;
  }

  list(directory: string, pattern: string): string[] | undefined {
    this.reads++;
    const absolute = this.resolve(directory);
    const names = this.host.list(absolute, pattern);
    if (!names) return undefined;
    const prefix = absolute.replace(/\/?$/, '/');
    const made = [...this.changed.keys()]
      .filter((path) => path.startsWith(prefix) && !path.includes('/', prefix.length))
      .map((path) => path.slice(prefix.length));
    return [...new Set([...names, ...made])].filter((name) => this.changed.get(prefix + name) !== 'absent');
  }

  set(path: string, state: FileState): void {
    this.changed.set(this.resolve(path), state);
  }

  openToWrite(path: string, text: string): Channel {
    const channel = new Channel('file', text);
    this.changed.set(this.resolve(path), channel);
    return channel;
  }
}
