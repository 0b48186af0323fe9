import type * as Crypto from 'node:crypto';
import { createRequire } from 'node:module';

let crypto: typeof Crypto | undefined;

export function sha256(text: string): string {
  // An import would load it in every run.
  crypto ??= createRequire(process.execPath)('node:crypto') as typeof Crypto;
  return crypto.createHash('sha256').update(text).digest('hex');
}
