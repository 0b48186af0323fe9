import { ruleTester } from '@salt-lint/core/testing';
import { it } from 'vitest';

export const testRule = ruleTester(it);

/** Providers that load and can create VMs, for tests that are about something else. */
export const SALTIFY = 'metal:\n  driver: saltify\n';
export const EC2 = `aws:
  driver: ec2
  id: use-instance-role-credentials
  key: use-instance-role-credentials
  keyname: deployer
  private_key: /srv/keys/deployer.pem
`;

/** A tree with both providers and these profiles, and whatever `others` adds or replaces. */
export function withProfiles(profiles: string, others: Readonly<Record<string, string>> = {}): Record<string, string> {
  return { 'cloud.providers': SALTIFY + EC2, 'cloud.profiles': profiles, ...others };
}

/** A tree with the profiles `web` and `db`, and this map as `site.map`. */
export function withMap(map: string, others: Readonly<Record<string, string>> = {}): Record<string, string> {
  return withProfiles('web:\n  provider: metal\ndb:\n  provider: metal\n', { 'site.map': map, ...others });
}
