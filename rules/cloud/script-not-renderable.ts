import { defineRule, deploys, groupBy, jinjaOf } from '@salt-lint/core';
import { machineNames, placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/script-not-renderable',
  summary: 'A deploy script is not valid Jinja, which Salt renders it as',
  severity: 'error',
  cloud(config, { report }) {
    const byScript = groupBy(config.machines().filter(deploys), ({ settings }) => {
      const script = config.scripts.usedBy(settings);
      return script?.kind === 'local' ? script.file.source : undefined;
    });
    for (const [source, machines] of byScript) {
      const error = jinjaOf(source).errors.find(({ overLimit }) => !overLimit);
      if (!error) continue;
      report({
        span: source.span(error.start, error.end),
        affects: placesOf(machines),
        message: `Salt renders deploy scripts as Jinja, and crashes on this one after creating ${machineNames(machines)}: ${error.message}`,
        help: 'wrap shell code such as ${#name} in {% raw %} and {% endraw %}',
      });
    }
  },
});
