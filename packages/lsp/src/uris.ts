import { URI } from 'vscode-uri';

/** Core's spelling of a `file:` URI's path: forward slashes, and a drive in capitals with no slash before it. */
export function pathOfFileUri(uri: string): string | undefined {
  const { scheme, path } = URI.parse(uri);
  if (scheme !== 'file') return undefined;
  return path.replace(/^\/([a-z]):/i, (_, drive: string) => `${drive.toUpperCase()}:`);
}

export function fileUriOf(path: string): string {
  return URI.file(path).toString();
}
