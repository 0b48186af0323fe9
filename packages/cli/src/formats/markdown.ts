import { printable } from '../terminal.ts';

/** Users' text must not become markup, a link or a mention. An underscore inside a word is none of those. */
export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*[\]<>|~&#!@$]|(?<![^\W_])_|_(?![^\W_])|:(?=\/\/)|(?<=www)\.|^[-+]/g, '\\$&');
}
