import { dirname, isWithin } from '@salt-lint/core';
import { DidChangeWatchedFilesNotification, type ClientCapabilities, type Connection } from 'vscode-languageserver';
import type { Messages } from './messages.ts';
import { localPathOf } from './uris.ts';

export interface Watched {
  /** Compares these paths with what core has seen of them, and has the documents checked again if need be. */
  readonly lookAt: (matters: (path: string) => boolean) => void;
  readonly isInFolder: (path: string) => boolean;
  readonly hasOpenDocuments: () => boolean;
}

const POLL_MILLISECONDS = 1000;
/** In a big tree or on a slow disk, polls come so seldom that they take at most this share of the time. */
const MAX_POLLING_SHARE = 0.01;
/** Clients do not report what lies behind a link or in a folder that they exclude, so some polls cover it all. */
const POLLS_PER_FULL_POLL = 10;
/** A checkout is reported in many batches. */
const GATHER_MILLISECONDS = 20;
/** With more reports than this it is quicker to look at every file than to sort out which. */
const MAX_SINGLED_OUT = 50;

/** Follows the disk: through the client within its folders where it can watch them, and by polling for the rest. */
export class Watcher {
  private clientWatches = false;
  private readonly reported = new Set<string>();
  private wantsAll = false;
  private polls = 0;
  private soon?: NodeJS.Timeout;
  private poll?: NodeJS.Timeout;

  constructor(
    private readonly connection: Connection,
    private readonly messages: Messages,
    private readonly watched: Watched,
  ) {
    connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const path of changes.flatMap(({ uri }) => localPathOf(uri) ?? [])) this.reported.add(path);
      this.lookSoon();
    });
  }

  start({ workspace }: ClientCapabilities): void {
    this.pollIn(POLL_MILLISECONDS);
    if (!workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    // Any name can matter: a state may import, include or install it.
    const watchers = [{ globPattern: '**/*' }];
    const registering = this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
    this.messages.send(registering.then(() => (this.clientWatches = true)));
  }

  lookAtEverything(): void {
    this.wantsAll = true;
    this.lookSoon();
  }

  stop(): void {
    clearTimeout(this.soon);
    clearTimeout(this.poll);
  }

  private lookSoon(): void {
    this.soon ??= setTimeout(() => {
      const wantsAll = this.wantsAll || this.reported.size > MAX_SINGLED_OUT;
      const reported = [...this.reported];
      const parents = new Set(reported.map(dirname));
      // A folder that is moved or deleted is reported without its content.
      this.watched.lookAt((path) => wantsAll || parents.has(path) || reported.some((each) => isWithin(path, each)));
      this.soon = undefined;
      this.wantsAll = false;
      this.reported.clear();
    }, GATHER_MILLISECONDS);
  }

  private pollIn(milliseconds: number): void {
    const { lookAt, isInFolder, hasOpenDocuments } = this.watched;
    this.poll = setTimeout(() => {
      const started = performance.now();
      const isFull = !this.clientWatches || ++this.polls % POLLS_PER_FULL_POLL === 0;
      let spent = 0;
      if (hasOpenDocuments()) {
        lookAt((path) => {
          // What is done about a change comes after the last question, and is no part of the cost of looking.
          spent = performance.now() - started;
          return isFull || !isInFolder(path);
        });
      }
      this.pollIn(Math.max(POLL_MILLISECONDS, spent / MAX_POLLING_SHARE));
    }, milliseconds).unref();
  }
}
