import { familyOf, type Rule } from '@salt-lint/core';

export const LEVELS = { info: 'note', warning: 'warning', error: 'error' };

/** GitHub refuses a longer description. */
const MAX_DESCRIPTION = 1024;
/** GitHub refuses a whole log in which a rule has more. */
const MAX_TAGS = 20;

export function descriptorOf({ id, summary, severity, tags = [] }: Rule, fullPage: string | undefined): object {
  const page = fullPage && helpOf(fullPage);
  const opening = page?.split('\n\n', 1)[0]?.replaceAll('\n', ' ') ?? summary;
  return {
    id,
    shortDescription: { text: summary.slice(0, MAX_DESCRIPTION) },
    fullDescription: { text: opening.slice(0, MAX_DESCRIPTION) },
    help: { text: page?.replace(/^```.*\n?|^##+ /gm, '').trimEnd() ?? summary, markdown: page },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [...new Set([familyOf(id), ...tags])].slice(0, MAX_TAGS) },
  };
}

/** The page without its title, and without its links to other pages, which lead nowhere from a report. */
function helpOf(page: string): string {
  return page.replace(/^# .*\n+/, '').replace(/\[([^\]]+)\]\([\w./-]+\.md(?:#[\w-]+)?\)/g, '$1');
}
