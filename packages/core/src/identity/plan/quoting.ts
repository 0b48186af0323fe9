import { escapeUnseen } from '../derivation/text.ts';

export function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A YAML string on one line. Salt's command line parses an argument that holds a `#` differently, so none is left. */
export function yamlString(text: string): string {
  return escapeUnseen(JSON.stringify(text)).replaceAll('#', '\\u0023');
}

/** A glob for this ID and no other, which no command takes for an option. */
export function exactGlob(id: string): string {
  return id.replace(/[*?[]|^-/g, '[$&]');
}

/** Whether a key can have this name, and a command line can carry it as it is. */
export function isKeyName(id: string): boolean {
  return /^[^.,/\\][^,/\\]*$/.test(id) && escapeUnseen(id) === id;
}

export function comment(text: string): string {
  return `# ${escapeUnseen(text)}`;
}
