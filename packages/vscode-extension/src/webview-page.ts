import { randomBytes } from 'node:crypto';

/**
 * The upgrade report under a stricter policy than it needs as a file: only the page's own style sheet, which comes
 * first, and its own script, which comes last, may run. The chart's bars have their widths in style attributes.
 */
export function forWebview(page: string): string {
  const nonce = randomBytes(16).toString('hex');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    "style-src-attr 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const script = page.lastIndexOf('<script>');
  const [before, rest] = [page.slice(0, script), page.slice(script)];
  return (
    before
      .replace('<head>', `<head>\n<meta http-equiv="Content-Security-Policy" content="${policy}">`)
      // The editor's own style sheet gives code a background.
      .replace('<style>', `<style nonce="${nonce}">code { padding: 0; background: none; }`) +
    rest.replace('<script>', `<script nonce="${nonce}">`)
  );
}
