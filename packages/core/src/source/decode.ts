export interface DecodedText {
  readonly text: string;
  readonly hasByteOrderMark?: boolean;
  /** By git-crypt, Ansible Vault or PGP. It then counts as binary. */
  readonly isEncrypted?: boolean;
  /** Set when the bytes are not UTF-8. The text is then our best reading, so that the rest can still be checked. */
  readonly foreignEncoding?: { readonly kind: 'binary' | 'utf-16' | 'single-byte'; readonly offset: number };
}

const ENCRYPTED = /^(?:GITCRYPT\W|\$ANSIBLE_VAULT;|-----BEGIN PGP MESSAGE)/;

/** Reads a file's bytes as text, without its byte order mark. */
export function decode(bytes: Uint8Array): DecodedText {
  if (ENCRYPTED.test(String.fromCharCode(...bytes.subarray(0, 30)).replace('\0', ''))) {
    return { text: '', isEncrypted: true, foreignEncoding: { kind: 'binary', offset: 0 } };
  }
  const utf16 = utf16Encoding(bytes);
  if (utf16) return { text: read(bytes, utf16), foreignEncoding: { kind: 'utf-16', offset: 0 } };
  if (bytes.includes(0)) return { text: '', foreignEncoding: { kind: 'binary', offset: 0 } };
  try {
    return {
      text: read(bytes, 'utf-8', true),
      hasByteOrderMark: bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf,
    };
  } catch {
    const text = read(bytes, 'utf-8');
    return { text, foreignEncoding: { kind: 'single-byte', offset: text.indexOf('\uFFFD') } };
  }
}

function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

function read(bytes: Uint8Array, encoding: string, fatal = false): string {
  const text = new TextDecoder(encoding, { fatal }).decode(bytes);
  // Python ends a line at a lone carriage return too. Swapping it keeps every offset.
  return text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
}
