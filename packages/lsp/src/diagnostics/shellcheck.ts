import {
  basename,
  SetupError,
  type LintRequest,
  type LintRun,
  type ShellCheckComment,
  type ShellCheckJob,
  type ShellCheckResults,
} from '@salt-lint/core';
import { MessageType } from 'vscode-languageserver';
import { changedLines } from '../line-diff.ts';
import type { Services } from '../services.ts';
import { SETTINGS_SECTION } from '../settings.ts';

/** A run on a bootstrap script takes most of a gigabyte. */
const MAX_AT_ONCE = 2;

/** What ShellCheck said of one text. */
interface Answer {
  readonly text: string;
  readonly comments: readonly ShellCheckComment[];
}

/** Runs ShellCheck in the background, and carries its last answer along as a script is edited. */
export class ShellChecks {
  private readonly answers = new Map<string, Answer>();
  private readonly wanted = new Set<string>();
  private readonly runs = new Map<string, AbortController>();
  private readonly atWork = new Set<Promise<unknown>>();

  constructor(
    private readonly services: Services,
    private readonly onAnswer: (uri: string) => void,
  ) {}

  /** Has ShellCheck run on the document when it is next checked as a script that parses. */
  want(uri: string): void {
    this.wanted.add(uri);
  }

  /** What is known so far. A run that is wanted starts here, in place of one that is under way. */
  resultsFor(uri: string, run: LintRun, { paths: [path = ''], cwd }: LintRequest): ShellCheckResults {
    const isEnabled = this.services.documents.settingsAt(path)['shellcheck.enable'];
    const [job] = isEnabled ? run.shellCheckJobs() : [];
    if (this.wanted.has(uri)) this.runs.get(uri)?.abort();
    if (job && this.wanted.delete(uri)) this.start(uri, job, cwd);
    const answer = this.answers.get(uri);
    return new Map(job && answer ? [[job, carriedOver(answer, job.text)]] : []);
  }

  drop(uri: string): void {
    this.runs.get(uri)?.abort();
    for (const store of [this.runs, this.answers, this.wanted]) store.delete(uri);
  }

  stop(): void {
    for (const uri of this.runs.keys()) this.drop(uri);
  }

  private start(uri: string, job: ShellCheckJob, cwd: string): void {
    const run = new AbortController();
    this.runs.set(uri, run);
    this.answer(job, cwd, run).then(
      (comments) => {
        if (run.signal.aborted) return;
        this.answers.set(uri, { text: job.text, comments });
        this.onAnswer(uri);
      },
      (error: unknown) => {
        if (!run.signal.aborted) this.report(error);
      },
    );
  }

  private async answer(job: ShellCheckJob, cwd: string, run: AbortController): Promise<Answer['comments']> {
    const { host, documents, preferences, connection } = this.services;
    while (this.atWork.size >= MAX_AT_ONCE) await Promise.race(this.atWork);
    const { signal } = run;
    signal.throwIfAborted();
    const named = documents.settingsAt(job.path)['shellcheck.path'];
    // The server cannot tell the user's own settings from those that came with the workspace.
    const running = preferences.isTrusted
      ? host.shellCheck(job, { program: this.programOf(named, cwd), cwd, untrusted: [], signal })
      : host.shellCheck({ ...job, configured: undefined }, { cwd, untrusted: [cwd, ...preferences.folders], signal });
    const over: Promise<unknown> = Promise.allSettled([running]).then(() => this.atWork.delete(over));
    this.atWork.add(over);
    const showing = connection.window.createWorkDoneProgress().then(async (progress) => {
      progress.begin('ShellCheck', undefined, basename(job.path), true);
      progress.token.onCancellationRequested(() => {
        run.abort();
      });
      await over;
      progress.done();
    });
    this.services.messages.send(showing);
    return running;
  }

  private programOf(named: string, cwd: string): string | undefined {
    if (named === '') return undefined;
    return /[\\/]/.test(named) ? this.services.preferences.resolve(named, cwd) : named;
  }

  private report(error: unknown): void {
    const { messages } = this.services;
    const hint = `${SETTINGS_SECTION}.shellcheck.path names the program, and shellcheck.enable turns it off`;
    if (!(error instanceof SetupError)) messages.showBug(error);
    else messages.showOnce(MessageType.Warning, `${error.message}. Scripts are checked without it; ${hint}`);
  }
}

/** Comments move with their lines. One on a line that has changed is dropped, since it may no longer hold. */
function carriedOver({ text, comments }: Answer, now: string): readonly ShellCheckComment[] {
  if (text === now) return comments;
  const hunks = changedLines(text, now);
  return comments.flatMap((comment) => {
    const [first, last] = [comment.line - 1, comment.endLine - 1];
    if (hunks.some(({ start, end }) => start <= last && end > first)) return [];
    const above = hunks.filter(({ end }) => end <= first);
    const shift = above.reduce((sum, { start, end, lines }) => sum + lines.length - (end - start), 0);
    return { ...comment, line: comment.line + shift, endLine: comment.endLine + shift };
  });
}
