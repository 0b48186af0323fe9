import { builtInPlatforms, type Platform } from '../../../packages/core/src/knowledge/platforms.ts';
import type { BootstrapScript } from '../../../packages/core/src/bootstrap/script.ts';
import type { Verdict } from '../../../packages/core/src/bootstrap/verdict.ts';
import { groupBy, remember } from '../../../packages/core/src/collections.ts';

/** Between them they meet each test that a script makes of a request against a system. */
const SAMPLE = ['ubuntu:22.04:x86_64', 'centos-stream:9:x86_64', 'opensuse-leap:15.5:x86_64'];

/** One platform for each system and version, since the architecture plays no part before dispatch. */
export function systems(): Platform[] {
  return Array.from(groupBy(builtInPlatforms(), ({ os, version }) => `${os}:${version}`).values(), ([first]) => first);
}

/** Puts requests to one script. */
export class Probe {
  private readonly sample = SAMPLE.flatMap((id) => builtInPlatforms().filter((platform) => platform.id === id));
  private readonly verdicts = new Map<string, Verdict>();

  constructor(readonly script: BootstrapScript) {}

  /** How the arguments fare before the system matters. */
  reading(args: readonly string[]): 'accepted' | 'bad-arguments' | 'exits-early' {
    const reason = this.sample[0] && this.decide(args, this.sample[0]).reason;
    return reason === 'bad-arguments' || reason === 'exits-early' ? reason : 'accepted';
  }

  /** Equal for two requests that the sample of systems cannot tell apart. */
  signature(args: readonly string[]): string {
    const verdicts = this.sample.map((platform) => this.decide(args, platform));
    return JSON.stringify(verdicts.map(({ reason, install, deps, tried }) => [reason, install, deps, tried]));
  }

  everywhere(args: readonly string[]): Verdict[] {
    return systems().map((platform) => this.script.decide(args, platform));
  }

  private decide(args: readonly string[], platform: Platform): Verdict {
    return remember(this.verdicts, JSON.stringify([args, platform.id]), () => this.script.decide(args, platform));
  }
}
