import { jinjaTextOf, defineRule, type Fix, type WrittenText } from '@salt-lint/core';

type Tokens = Extract<ReturnType<WrittenText['tags']>[number], { tokens: unknown }>['tokens'];

/** The function whose name ends just before a token, as `pillar.get` or as `salt['pillar.get']`. */
function getterBefore(tokens: Tokens, index: number): string | undefined {
  const written = tokens.slice(Math.max(0, index - 5), index).map(({ text }) => text);
  return /(?:^|[^.] |(?:^| )salt \. )(pillar|grains) \. get$|(?:^| )salt \[ ['"](pillar|grains)\.get['"] \]$/
    .exec(written.join(' '))
    ?.slice(1)
    .join('');
}

function asCall(tokens: Tokens, index: number): Fix | undefined {
  let depth = 0;
  const opening = tokens[index];
  const closing = tokens.slice(index).find(({ text }) => (depth += Number(text === '[') - Number(text === ']')) === 0);
  if (!opening || !closing) return undefined;
  const edits = [
    { start: opening.start, end: opening.end, text: '(' },
    { start: closing.start, end: closing.end, text: ')' },
  ];
  return { edits, unsafe: true };
}

export default defineRule({
  id: '211',
  summary: 'pillar.get or grains.get is followed by square brackets',
  severity: 'warning',
  tags: ['formatting', 'jinja'],
  classic: { severity: 'HIGH', coveredBy: ['jinja/render-error'] },
  text(file, { report }) {
    if (!/\bget(?:['"]\s*\])?\s*\[/.test(jinjaTextOf(file.source))) return;
    for (const tag of file.tags()) {
      const tokens = tag.kind === 'comment' ? [] : tag.tokens;
      tokens.forEach(({ text, start, end }, index) => {
        const owner = text === '[' ? getterBefore(tokens, index) : undefined;
        if (owner === undefined) return;
        report({
          span: file.source.span(start, end),
          message: `"${owner}.get" is a function, so square brackets after it give an undefined value`,
          help: `write ${owner}.get(...) or ${owner}[...]`,
          fix: asCall(tokens, index),
        });
      });
    }
  },
});
