import { ProgressLocation, window, type LogOutputChannel } from 'vscode';
import { commonFlags } from './report-arguments.ts';
import { runProgram } from './run-program.ts';
import { readSetting } from './settings.ts';
import type { Subject } from './subject.ts';

export interface Job {
  readonly title: string;
  readonly subject: Subject;
  readonly args: readonly string[];
}

/** The bundled command, for reports that would hold up the server. */
export class CommandLine {
  constructor(
    private readonly program: string,
    private readonly log: LogOutputChannel,
  ) {}

  /** What it printed, or undefined when the user cancelled. */
  async run({ title, subject: { folder, status }, args }: Job): Promise<string | undefined> {
    const configuration = readSetting('configurationFile', folder) && status.configurationFile;
    const flags = commonFlags(readSetting('python', folder), configuration);
    this.log.info(`salt-lint ${[...flags, ...args].join(' ')}`);
    const result = await window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      (_, token) => {
        const cancellation = new AbortController();
        token.onCancellationRequested(() => {
          cancellation.abort();
        });
        return runProgram(this.program, [...flags, ...args], folder.fsPath, cancellation.signal);
      },
    );
    if (result?.notices) this.log.info(result.notices);
    if (result?.isIncomplete) void window.showWarningMessage(`The report is incomplete: ${result.notices}`);
    return result?.report;
  }
}
