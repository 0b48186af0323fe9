import { expect } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { eventually } from '../support/lsp-client.ts';

export const ON_3006 = { settings: { saltVersion: '3006' } };

export const GOOD_STATE = 'nginx:\n  pkg.installed: []\n';
export const BAD_STATE = 'nginx:\n  pkg.instaled: []\n';
export const UNKNOWN_FUNCTION = 'state/unknown-function';

export const PROVIDER = 'rack:\n  driver: saltify\n  key_filename: /srv/keys/rack.pem\n';
export const CLOUD = { 'cloud.providers': PROVIDER, 'cloud.profiles': 'web:\n  provider: rack\n' };
export const UNKNOWN_PROVIDER = 'cloud/unknown-provider';

/** Renders on Python 2 only, so its finding tells which release or interpreter is in force. */
export const PYTHON_2_STATE = `{% for name, user in pillar['users'].iteritems() %}
{{ name }}:
  user.present: []
{% endfor %}
`;
export const REMOVED_METHOD = 'template/removed-dict-method';

export const PULLS = { textDocument: { diagnostic: {} }, workspace: { diagnostics: { refreshSupport: true } } };

/** Waits until the diagnostics that were pushed for the present text are of just these rules. */
export function expectRules(client, path, rules) {
  return eventually(async () => {
    const diagnostics = await client.diagnostics(path);
    expect(diagnostics.map(({ code }) => code)).toEqual(rules);
    return diagnostics;
  });
}

export function rangeOf(line, from, to, endLine = line) {
  return { start: { line, character: from }, end: { line: endLine, character: to } };
}

export function applied(text, { edit }) {
  const edits = edit.documentChanges?.[0].edits ?? Object.values(edit.changes)[0];
  return TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
}
