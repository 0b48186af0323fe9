import { OverlayFileSystem } from '../workspace/overlay.ts';
import type { FileSystem } from '../workspace/file-system.ts';
import { isWithin } from '../workspace/paths.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { Request } from './run.ts';

/** Files that are checked again and again, as in an editor. What a change does not touch is kept between runs. */
export class Session {
  private readonly fileSystem: OverlayFileSystem;
  private readonly workspace: Workspace;

  constructor(disk: FileSystem) {
    this.fileSystem = new OverlayFileSystem(disk);
    this.workspace = new Workspace(this.fileSystem);
  }

  /** Puts unsaved text in a file's place, whether or not the file exists. Undefined goes back to the disk. */
  setText(path: string, text: string | undefined): void {
    this.fileSystem.set(path, text);
    this.workspace.forget(path);
  }

  /** A file or a folder was created, changed or deleted. */
  changedOnDisk(path: string): void {
    const real = this.fileSystem.realPath(path);
    for (const link of this.workspace.links()) {
      const target = this.fileSystem.realPath(link);
      // A link whose target is gone resolves to itself.
      if (target === link) this.workspace.forget(link);
      else if (isWithin(real, target)) this.workspace.forget(link + real.slice(target.length));
    }
    this.workspace.forget(path);
  }

  /** What `lint`, `upgrade` and the other commands need of a request, to run over the files as they are now. */
  get files(): Pick<Request, 'fileSystem' | 'workspace'> {
    return { fileSystem: this.fileSystem, workspace: this.workspace };
  }
}
