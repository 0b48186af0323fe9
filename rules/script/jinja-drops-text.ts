import { count, defineRule, DEPLOY_SCRIPT_NAMES, jinjaPassOf, joinWords, quote } from '@salt-lint/core';
import { isNearSecret } from './reporting.ts';

export default defineRule({
  id: 'script/jinja-drops-text',
  summary: 'salt-cloud silently removes a part of a script when it renders it',
  severity: 'warning',
  script(script, { report, salt }) {
    const { isDeployed, isBootstrap, machines } = script;
    if (!isDeployed && !isBootstrap) return;
    const { swallowed, blanks } = jinjaPassOf(script);
    for (const { file, start, end } of swallowed) {
      const [first, last] = [file.position(start).line, file.position(end - 1).line];
      const extent = first === last ? 'on this line' : `${count(last - first, 'line')} below`;
      report({
        span: file.span(start - 1, start + 2),
        severity: !isDeployed ? 'info' : machines.length > 0 ? 'error' : 'warning',
        message: `${salt} renders deploy scripts as Jinja, where "{#" opens a comment, so all from here to the "#}" ${extent} is dropped`,
        help: 'wrap the shell code in {% raw %} and {% endraw %}',
      });
    }
    for (const span of isDeployed ? blanks : []) {
      const name = isNearSecret(span) ? 'the name in it' : quote(span.file.text.slice(span.start, span.end));
      report({
        span,
        message: `${salt} prints nothing for this tag when it renders the script, because ${name} is not defined`,
        help: `a deploy script has only ${joinWords(DEPLOY_SCRIPT_NAMES)}; wrap braces that are meant for another program in {% raw %} and {% endraw %}`,
      });
    }
  },
});
