const width = 120;

/** JSON with one fact to a line, so that a new release makes a small diff: only what fits on a line is kept on one. */
export function formatJson(value: unknown, indent = '', prefix = ''): string {
  const line = oneLine(value);
  if (typeof value !== 'object' || value === null || indent.length + prefix.length + line.length < width) {
    return indent + prefix + line;
  }
  const [open, close] = Array.isArray(value) ? ['[', ']'] : ['{', '}'];
  const lines = members(value).map(([label, member]) => formatJson(member, `${indent}  `, label));
  return `${indent}${prefix}${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

function oneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const text = members(value)
    .map(([label, member]) => label + oneLine(member))
    .join(', ');
  if (Array.isArray(value)) return `[${text}]`;
  return text ? `{ ${text} }` : '{}';
}

function members(value: object): [label: string, member: unknown][] {
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => [Array.isArray(value) ? '' : `${JSON.stringify(key)}: `, member]);
}
