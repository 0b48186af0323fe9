import { posix } from 'node:path';
import { sourcePaths } from './extract/layout.ts';
import type { ReleaseSource } from './find-releases.ts';
import { InputError } from './input-error.ts';
import type { PythonModule } from './python/model.ts';
import { parsePython } from './python/parse.ts';

/** What has been extracted, by path and blob id. Most files are the same from one release to the next. */
export type ExtractionCache = Map<string, unknown>;

/** The files of one release that hold facts. */
export class SourceTree {
  private readonly blobs: ReadonlyMap<string, string>;

  constructor(
    private readonly release: ReleaseSource,
    private readonly cache: ExtractionCache,
  ) {
    this.blobs = release.repository.files(release.commit, sourcePaths);
  }

  /** The names, without `ending`, of the files directly inside `folder`. */
  list(folder: string, ending: string): string[] {
    return [...this.blobs.keys()]
      .filter((path) => posix.dirname(path) === folder && path.endsWith(ending))
      .map((path) => posix.basename(path, ending))
      .filter((name) => name !== '__init__');
  }

  /** A path must always be given the same extractor, since its result is cached. */
  extractText<T>(path: string, extractor: (text: string) => T): T | undefined {
    const blob = this.blobs.get(path);
    if (!blob) return undefined;
    const key = `${path} ${blob}`;
    try {
      if (!this.cache.has(key)) this.cache.set(key, extractor(this.release.repository.blob(blob)));
    } catch (cause) {
      throw new InputError(`cannot read ${path} of ${this.release.version}: ${(cause as Error).message}`, { cause });
    }
    return this.cache.get(key) as T;
  }

  extract<T>(path: string, extractor: (module: PythonModule) => T): T | undefined {
    return this.extractText(path, (text) => extractor(parsePython(text)));
  }
}
