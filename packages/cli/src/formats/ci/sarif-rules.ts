import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rule } from '@salt-lint/core';

export const LEVELS = { info: 'note', warning: 'warning', error: 'error' };

/** GitHub refuses a longer description. */
const MAX_DESCRIPTION = 1024;

export function descriptorOf({ id, summary, severity, tags = [] }: Rule): object {
  const page = pageOf(id);
  const opening = page?.split('\n\n', 1)[0]?.replaceAll('\n', ' ') ?? summary;
  const family = id.includes('/') ? id.split('/', 1) : [];
  return {
    id,
    shortDescription: { text: summary.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: opening.slice(0, MAX_DESCRIPTION) },
    help: { text: page?.replace(/^```.*\n?|^##+ /gm, '').trimEnd() ?? summary, markdown: page },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [...new Set([...family, ...tags])] },
  };
}

/** The page without its title, and without its links to other pages, which lead nowhere from a report. */
function pageOf(id: string): string | undefined {
  try {
    // The build puts the pages beside the bundle.
    const page = readFileSync(join(__dirname, 'rules', `${id}.md`), 'utf8');
    return page.replace(/^# .*\n+/, '').replace(/\[([^\]]+)\]\((?!https?:)[\w./-]+\.md(?:#[\w-]+)?\)/g, '$1');
  } catch {
    // A custom rule has none.
    return undefined;
  }
}
