type Files = Record<string, string>;

/** A tree whose top file gives `salt/a.sls` to every minion. */
export function inState(text: string, others: Readonly<Files> = {}): Files {
  return { 'salt/top.sls': "base:\n  '*':\n    - a\n", 'salt/a.sls': text, ...others };
}

/** The text of one state with the ID `x`. Its arguments start on line 3. */
export function stateOf(call: string, ...lines: readonly string[]): string {
  return `x:\n  ${call}:${lines.length === 0 ? ' []' : ''}\n${lines.map((line) => `    - ${line}\n`).join('')}`;
}
