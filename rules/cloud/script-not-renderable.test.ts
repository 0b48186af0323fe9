import { testRule, withProfiles } from '../testing.ts';
import rule from './script-not-renderable.ts';

const deploying = (path, text) =>
  withProfiles('web:\n  provider: metal\n', { [`cloud.deploy.d/${path}`]: `#!/bin/sh\n${text}\n` });

testRule(rule, {
  valid: {
    'Jinja that is meant': { files: deploying('bootstrap-salt.sh', "echo {{ vm['name'] }} ${name} $#") },
    'a script that nothing uses': { files: deploying('other.sh', 'echo ${#name}') },
  },
  invalid: {
    'the length of a variable': {
      files: deploying('bootstrap-salt.sh', 'echo ${#name}'),
      findings: [{ at: 'cloud.deploy.d/bootstrap-salt.sh:2', message: 'profile "web"' }],
    },
  },
});
