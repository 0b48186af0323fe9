import { sharedDepth } from '@salt-lint/core';
import type { Services } from '../services.ts';
import { Checker, EMPTY_REPORT, type Report } from './checker.ts';
import { ShellChecks } from './shellcheck.ts';

export interface Listener {
  /** A document's report is up to date. */
  readonly checked: (uri: string, report: Report) => void;
  /** All of them are. */
  readonly settled: () => void;
}

interface Entry {
  report: Report;
  isStale: boolean;
}

/** Keeps the reports of open documents up to date: once typing pauses, and the edited document first. */
export class Reports {
  readonly checker: Checker;
  listener?: Listener;
  private readonly shellChecks: ShellChecks;
  private readonly entries = new Map<string, Entry>();
  private queue: string[] = [];
  private timer?: NodeJS.Timeout;
  private isStopped = false;

  constructor(private readonly services: Services) {
    this.shellChecks = new ShellChecks(services, (uri) => {
      this.schedule([uri]);
    });
    this.checker = new Checker(services, this.shellChecks);
  }

  isOpen(uri: string): boolean {
    return this.entries.has(uri);
  }

  isWaiting(uri: string): boolean {
    return !this.isStopped && this.entries.get(uri)?.isStale === true;
  }

  /** As of now, without waiting for a pause. */
  current(uri: string): Report {
    const entry = this.entries.get(uri);
    if (entry?.isStale && !this.isStopped) {
      entry.isStale = false;
      entry.report = this.checker.report(uri);
      this.listener?.checked(uri, entry.report);
    }
    return entry?.report ?? EMPTY_REPORT;
  }

  /** The protocol lets a client ask about a file that it has not opened. Nothing is kept of that one. */
  onRequest(uri: string): Report {
    if (this.isOpen(uri)) return this.current(uri);
    const { files } = this.services;
    const path = files.pathOf(uri);
    if (path === undefined || files.forRequest.workspace?.kind(path) !== 'file') return EMPTY_REPORT;
    const report = this.checker.report(uri);
    this.checker.closed(uri);
    return report;
  }

  edited(uri: string): void {
    const isNew = !this.entries.has(uri);
    if (isNew) {
      this.entries.set(uri, { report: EMPTY_REPORT, isStale: true });
      this.shellChecks.want(uri);
    }
    this.schedule([uri, ...this.dependantsOf(uri)], isNew ? 0 : this.services.preferences.debounce);
  }

  saved(uri: string): void {
    this.shellChecks.want(uri);
    this.schedule([uri]);
  }

  closed(uri: string): void {
    this.entries.delete(uri);
    this.shellChecks.drop(uri);
    this.checker.closed(uri);
    // Its unsaved text no longer counts.
    this.schedule(this.dependantsOf(uri));
  }

  diskChanged(): void {
    this.schedule([...this.ours(), ...this.entries.keys()]);
  }

  settingsChanged(): void {
    for (const uri of this.entries.keys()) this.shellChecks.want(uri);
    this.diskChanged();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.shellChecks.stop();
  }

  /** Any file may be imported. But only the configuration has files that are none of ours looked at again. */
  private dependantsOf(uri: string): string[] {
    const dependants = uri.endsWith('.salt-lint') ? [...this.entries.keys()] : this.ours();
    // The nearest are the likeliest to change.
    return dependants.sort((left, right) => sharedDepth(uri, right) - sharedDepth(uri, left));
  }

  private ours(): string[] {
    return [...this.entries].flatMap(([uri, { report }]) => (report.isOurs ? uri : []));
  }

  /** An edit starts the wait afresh and goes first. Anything else joins a wait that is under way. */
  private schedule(uris: readonly string[], delay?: number): void {
    for (const uri of uris) {
      const entry = this.entries.get(uri);
      if (entry) entry.isStale = true;
    }
    this.queue = [...new Set(delay === undefined ? [...this.queue, ...uris] : [...uris, ...this.queue])];
    if (delay !== undefined || !this.timer) this.stepIn(delay ?? 0);
  }

  /** One document a step, so that requests and further edits get in between. */
  private stepIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    const timer = setTimeout(() => {
      const { ready } = this.services.preferences;
      void ready.then(() => {
        if (this.timer !== timer) return;
        if (ready === this.services.preferences.ready) this.step();
        else this.stepIn(0);
      });
    }, delay);
    this.timer = timer;
  }

  private step(): void {
    this.timer = undefined;
    const uri = this.queue.shift();
    if (uri !== undefined) this.current(uri);
    if (this.queue.length > 0) this.stepIn(0);
    else this.listener?.settled();
  }
}
