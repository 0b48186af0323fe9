import { LintRun, SetupError, upgrade, type LintRequest, type LintResult, type Outcome } from '@salt-lint/core';
import { MessageType, type Diagnostic } from 'vscode-languageserver';
import { awaitsValue } from '../cursors.ts';
import type { Services } from '../services.ts';
import { SETTINGS_SECTION } from '../settings.ts';
import { toDiagnostic, type EditorFinding } from './convert.ts';
import { requireConfiguration, SetupProblems } from './setup-problems.ts';
import type { ShellChecks } from './shellcheck.ts';

/** Plain data, which holds on to no text or model of the run that made it. */
export interface Report {
  readonly diagnostics: Diagnostic[];
  /** False for a file that salt-lint has no business with. */
  readonly isOurs: boolean;
  readonly hasSafeFixes: boolean;
}

interface Checked extends Pick<Outcome, 'notices' | 'failures'> {
  readonly findings: readonly EditorFinding[];
  readonly isOurs: boolean;
}

const TRAILING_WHITESPACE = '201';

export const EMPTY_REPORT: Report = { diagnostics: [], isOurs: false, hasSafeFixes: false };

/** Makes the calls that the command line makes, for one document. */
export class Checker {
  private readonly setupProblems: SetupProblems;

  constructor(
    private readonly services: Services,
    private readonly shellChecks: ShellChecks,
  ) {
    this.setupProblems = new SetupProblems(services);
  }

  /** Never throws: what goes wrong is told to the user. */
  report(uri: string): Report {
    const { documents, messages } = this.services;
    const request = documents.requestFor(uri);
    if (!request) return EMPTY_REPORT;
    try {
      try {
        return this.attempt(uri, request);
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        return { ...EMPTY_REPORT, ...this.setupProblems.report(uri, request, error) };
      }
    } catch (error) {
      messages.showBug(error);
      return EMPTY_REPORT;
    }
  }

  /** What the command line would report, with what the upgrade target would bring. */
  check(uri: string, request: LintRequest): Checked {
    const run = new LintRun(request);
    const result = run.result(this.shellChecks.resultsFor(uri, run, request));
    const isOurs = result.filesChecked.length > 0 || result.findings.length > 0;
    const { upgradeTarget } = this.services.documents.settingsAt(request.paths[0] ?? '');
    return { ...(isOurs && upgradeTarget !== '' ? this.withUpgrade(result, request, upgradeTarget) : result), isOurs };
  }

  closed(uri: string): void {
    this.setupProblems.clear(uri);
  }

  private attempt(uri: string, request: LintRequest): Report {
    const { messages } = this.services;
    requireConfiguration(request);
    const { findings, notices, failures, isOurs } = this.check(uri, request);
    this.setupProblems.clear(uri);
    if (!isOurs) return EMPTY_REPORT;
    for (const notice of notices) messages.logOnce(notice);
    // A failing rule's error may differ with each key that is pressed.
    for (const failure of failures) messages.showOnce(MessageType.Error, failure, failure.split(':')[0]);
    return {
      diagnostics: findings
        .filter((finding) => !this.isBeingTyped(uri, finding))
        .map((finding) => toDiagnostic(finding, request, this.services)),
      isOurs,
      hasSafeFixes: findings.some(({ fix, upgradeTo }) => fix && !fix.unsafe && upgradeTo === undefined),
    };
  }

  /** A completion such as `- pkg: ` ends in the space that the value will follow. */
  private isBeingTyped(uri: string, { rule, span: { file, end } }: EditorFinding): boolean {
    const { cursors, documents } = this.services;
    return (
      rule === TRAILING_WHITESPACE && awaitsValue(file.text, end) && cursors.isAt(uri, documents.positionAt(file, end))
    );
  }

  private withUpgrade(present: LintResult, request: LintRequest, to: string): Omit<Checked, 'isOurs'> {
    const [from, another] = present.releases;
    if (from === undefined || another !== undefined) {
      this.services.messages.showOnce(
        MessageType.Warning,
        `${SETTINGS_SECTION}.upgradeTarget needs the release that you have now; set ${SETTINGS_SECTION}.saltVersion, or salt_version in .salt-lint`,
      );
      return present;
    }
    const moved = upgrade({ ...request, from, to });
    return {
      findings: [...present.findings, ...moved.findings.map((finding) => ({ ...finding, upgradeTo: moved.to }))],
      notices: [...present.notices, ...moved.notices],
      failures: [...present.failures, ...moved.failures],
    };
  }
}
