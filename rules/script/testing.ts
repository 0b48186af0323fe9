import type { Scenario } from '@salt-lint/core/testing';
import { withProfiles } from '../testing.ts';

export const DEPLOY = 'cloud.deploy.d/minion.sh';
export const BOOTSTRAP = 'bootstrap-salt.sh';

const BOOTSTRAP_HEAD = '#!/bin/sh\n__ScriptVersion="2024.01.04"\n__ScriptName="bootstrap-salt.sh"\n';

/** A deploy script that no profile uses. Its code starts on line 2. */
export function deployScript(code: string): Scenario {
  return { files: { [DEPLOY]: `#!/bin/sh\n${code}\n` } };
}

/** The same, with a profile that deploys with it. */
export function usedScript(code: string): Scenario {
  return { files: withProfiles('web:\n  provider: metal\n  script: minion\n', { [DEPLOY]: `#!/bin/sh\n${code}\n` }) };
}

/** A bootstrap script outside salt-cloud's folders. Its code starts on line 4. */
export function bootstrapScript(code: string): Scenario {
  return { files: { [BOOTSTRAP]: `${BOOTSTRAP_HEAD}${code}\n` } };
}

/** A bootstrap script in cloud.deploy.d, which one profile calls with these arguments. */
export function usedBootstrapScript(code: string, args: string): Scenario {
  const script = { [`cloud.deploy.d/${BOOTSTRAP}`]: `${BOOTSTRAP_HEAD}${code}\n` };
  return { files: withProfiles(`web:\n  provider: metal\n  script_args: ${args}\n`, script) };
}
