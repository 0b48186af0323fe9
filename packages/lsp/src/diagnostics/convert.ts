import { posix } from 'node:path';
import { relative, type Finding, type LintRequest, type Span } from '@salt-lint/core';
import { DiagnosticSeverity, type Diagnostic, type DiagnosticRelatedInformation } from 'vscode-languageserver';
import type { Services } from '../services.ts';
import { fileUriOf } from '../uris.ts';

export const SOURCE = 'salt-lint';

export interface EditorFinding extends Finding {
  /** The release that would bring it, where the present one does not. */
  readonly upgradeTo?: string;
}

/** A provider's fault can affect thousands of profiles. */
const MAX_AFFECTED = 10;
/** How rules mention another place. */
const MENTION = /(?<![^\s"'(])([^\s"'(]+):(\d+)\b/g;

export function toDiagnostic(finding: EditorFinding, request: LintRequest, services: Services): Diagnostic {
  const { rule, severity, span, message, help, link, cause, upgradeTo } = finding;
  const { documents, host } = services;
  const showsRelated = documents.capabilities.textDocument?.publishDiagnostics?.relatedInformation === true;
  const related = showsRelated ? relatedTo(finding, request, services) : [];
  const causeAt = cause && `${relative(request.cwd, cause.file.path)}:${cause.file.position(cause.start).line}`;
  const notes = Object.entries({ cause: showsRelated ? undefined : causeAt, help, see: link });
  return {
    range: documents.rangeOf(span),
    severity: DiagnosticSeverity[({ error: 'Error', warning: 'Warning', info: 'Information' } as const)[severity]],
    code: rule,
    codeDescription: { href: fileUriOf(host.pageOf(rule)) },
    source: upgradeTo === undefined ? SOURCE : `${SOURCE} upgrade`,
    message: [
      upgradeTo === undefined ? message : `Upgrade to ${upgradeTo}: ${message}`,
      ...notes.flatMap(([name, text]) => (text === undefined ? [] : `${name}: ${text}`)),
    ]
      .map(host.printable)
      .join('\n'),
    relatedInformation: related.length > 0 ? related : undefined,
  };
}

function relatedTo(finding: Finding, request: LintRequest, { documents }: Services): DiagnosticRelatedInformation[] {
  const { span, cause, affects = [] } = finding;
  const others = affects.filter(({ file, start }) => file.path !== span.file.path || start !== span.start);
  const places: [string, readonly Span[]][] = [
    ['The cause', cause ? [cause] : []],
    ['Named in the message', mentionedBy(finding, request)],
    ['Affected', others.slice(0, MAX_AFFECTED)],
  ];
  return places.flatMap(([message, spans]) => spans.map((each) => ({ message, location: documents.locationOf(each) })));
}

function mentionedBy({ message, help = '' }: Finding, { cwd, workspace }: LintRequest): Span[] {
  return [...`${message} ${help}`.matchAll(MENTION)].flatMap(([, name = '', line]) => {
    const path = posix.join(cwd, name);
    if (workspace?.kind(path) !== 'file') return [];
    const { source } = workspace.open(path);
    const { start, end } = source.lineRange(Number(line));
    return source.span(start, end);
  });
}
