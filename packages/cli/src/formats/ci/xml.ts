import { withoutInlineCommands } from '../../terminal.ts';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly content?: string | readonly Element[];
}

export function xmlDocument(root: Element): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${elementText(root, '')}`;
}

function elementText({ name, attributes, content = [] }: Element, indent: string): string {
  // A parser turns a tab or a line break in an attribute into a blank, unless it is a reference.
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escape(String(value)).replace(/[\t\n"]/g, reference)}"`,
  );
  const opening = `${indent}<${name}${pairs.join('')}`;
  if (content.length === 0) return `${opening}/>`;
  if (typeof content === 'string') return `${opening}>${escape(content)}</${name}>`;
  const children = content.map((child) => elementText(child, `${indent}  `));
  return `${opening}>\n${children.join('\n')}\n${indent}</${name}>`;
}

/** XML 1.0 cannot hold most control characters at all, not even as references. */
function escape(text: string): string {
  const escaped = text
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD')
    .replace(/[&<>\r\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, reference);
  return withoutInlineCommands(escaped, reference('#'));
}

function reference(character: string): string {
  return { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }[character] ?? `&#${character.charCodeAt(0)};`;
}
