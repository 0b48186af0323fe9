import { withProfiles } from '../testing.ts';

export const SCRIPT_PATH = 'cloud.deploy.d/bootstrap-salt.sh';

/** A tree whose one profile, `web`, has these settings from line 3 on. */
export function withSettings(settings: string, others: Readonly<Record<string, string>> = {}): Record<string, string> {
  return withProfiles(`web:\n  provider: metal\n${settings.replace(/^/gm, '  ')}\n`, others);
}
