import { defineRule, deploys, describe, groupBy, isSet, stringOf, valueOf } from '@salt-lint/core';
import { didYouMean, machineNames, placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/script-not-found',
  summary: 'The deploy script is not where Salt will look',
  severity: 'error',
  cloud(config, { report, salt }) {
    // Salt looks the script up for Windows too, where only a crash matters, since it is never run.
    const deployed = config.machines().filter((machine) => {
      const name = stringOf(valueOf(machine.settings, 'script'));
      return deploys(machine) && (!isSet(machine.settings, 'win_installer') || (name?.startsWith('/') ?? true));
    });
    for (const [{ key, value }, machines] of groupBy(deployed, ({ settings }) => settings.entries.get('script'))) {
      const crashes = `${salt} crashes after creating ${machineNames(machines)}`;
      const affects = placesOf(machines);
      if (value.kind === 'null' || value.kind === 'boolean') {
        const help = 'remove the key to use the default script, or set deploy: False to install nothing';
        report({
          span: key.span,
          affects,
          message: `${crashes}: script is ${describe(value)} instead of a name`,
          help,
        });
        continue;
      }
      const script = config.scripts.usedBy(machines[0].settings);
      if (script?.kind !== 'missing') continue;
      const name = describe(value).replace('the string', 'script');
      report({
        span: value.span,
        severity: script.certain ? 'error' : 'warning',
        affects,
        message: script.isAbsolute
          ? `${crashes}: ${name} is not in this tree's copy of that folder`
          : `${salt} reports success without installing a minion on ${machineNames(machines)}: ${name} is neither in this tree's deploy folder nor bundled, so an empty one is run`,
        help: didYouMean(script.suggestion) ?? 'put the script in cloud.deploy.d',
      });
    }
  },
});
