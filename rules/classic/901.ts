import { defineRule } from '@salt-lint/core';
import { ARGUMENT_RULES } from './requisites.ts';

export default defineRule({
  id: '901',
  summary: 'cmd.run is given the deprecated argument quiet',
  severity: 'warning',
  tags: ['deprecation'],
  classic: { severity: 'HIGH', coveredBy: [...ARGUMENT_RULES, 'state/unavailable-argument'] },
  text(file, { report }) {
    const { source } = file;
    if (!file.mentions('quiet')) return;
    // One reading finds both, so that a `- run` of the long form is known by the key that it shares with the argument.
    const nodes = file.nodes(/\b(?:quiet(?=:|[ \t]*\r?$)|run(?=[ \t]*(?:#.*)?\r?$))/gm);
    const listsRun = new Set(
      nodes.flatMap(({ text, place }) => (text === 'run' && place.isItem ? [place.parent] : [])),
    );
    for (const { start, end, text, place } of nodes) {
      const state = text === 'quiet' ? file.stateAround(place) : undefined;
      if (state?.name !== 'cmd.run' && !(state?.name === 'cmd' && listsRun.has(state))) continue;
      const setting = /^: +true\b/i.exec(source.text.slice(end, end + 20))?.[0];
      report({
        span: source.span(start, end),
        message: 'The argument "quiet" of "cmd.run" is deprecated, and has no effect from Salt 3000',
        help: 'write "output_loglevel: quiet" instead',
        fix:
          setting === undefined
            ? undefined
            : { edits: [{ start, end: end + setting.length, text: 'output_loglevel: quiet' }], unsafe: true },
      });
    }
  },
});
