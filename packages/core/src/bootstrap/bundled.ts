import data from '../../data/generated/bootstrap.json' with { type: 'json' };
import { remember } from '../collections.ts';
import { inRange, type Version } from '../knowledge/version.ts';
import { KnownBootstrap, type BootstrapFacts, type ScriptFacts } from './facts.ts';
import type { Bootstrap } from './verdict.ts';

const facts = data as unknown as BootstrapFacts;
const scripts = new Map<ScriptFacts, Bootstrap>();

/** The bootstrap-salt.sh that ships with a release. Undefined for a script from before 2016. */
export function bundledBootstrap(release: Version): Bootstrap | undefined {
  const own = facts.scripts.find(({ releases }) => inRange(release, releases));
  return own && remember(scripts, own, () => new KnownBootstrap(own, facts));
}
