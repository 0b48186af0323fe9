import { join } from 'node:path';
import {
  duration,
  isInstalled,
  peakMemory,
  saltLintJob,
  timeSideBySide,
  writeTree,
  type Benchmark,
  type Job,
  type Result,
} from './measure.ts';

const PROVIDERS = `aws:
  driver: ec2
  id: use-instance-role-credentials
  key: use-instance-role-credentials
  keyname: deployer
  private_key: /srv/keys/deployer.pem
  minion:
    master: salt.example.com
`;

export const benchStartUp: Benchmark = ({ scratch }) => {
  const job = { ...lintProfiles(scratch, 5), piped: true };
  const [node, ours] = timeSideBySide([{ command: [process.execPath, '-e', '0'], cwd: job.cwd, piped: true }, job], 41);
  const measured = `${duration(ours)}, ${(ours / node).toFixed(2)}x node -e 0 (${duration(node)})`;
  return [{ name: '5 profiles', measured, goal: 'at most 3x', met: ours / node <= 3 }];
};

export const benchCloud: Benchmark = ({ scratch }) => {
  const job = lintProfiles(scratch, 10_000);
  const memory = peakMemory(job, scratch);
  return [
    besideYamllint(job),
    { name: '10,000 profiles, memory', measured: `${Math.round(memory)} MB`, goal: 'under 1 GB', met: memory < 1024 },
  ];
};

function besideYamllint(job: Job): Result {
  const common = { name: '10,000 profiles', goal: 'at least 6x faster' };
  if (!isInstalled('yamllint')) return { ...common, measured: 'yamllint is not installed', met: undefined };
  const [ours, theirs] = timeSideBySide([job, { command: ['yamllint', 'cloud.profiles'], cwd: job.cwd }], 3);
  return {
    ...common,
    measured: `${duration(ours)}, ${(theirs / ours).toFixed(1)}x faster than yamllint (${duration(theirs)})`,
    met: theirs / ours >= 6,
  };
}

/** The everyday command, with no release named, so that every supported line is checked. */
export function lintProfiles(scratch: string, amount: number): Job {
  const profiles = Array.from({ length: amount }, (_, index) => profile(index)).join('\n');
  const tree = writeTree(join(scratch, String(amount)), { 'cloud.providers': PROVIDERS, 'cloud.profiles': profiles });
  return saltLintJob(['cloud.profiles'], tree);
}

/** Of each five, four stand alone and one extends the one before. One in a hundred has a mistake. */
function profile(index: number): string {
  const origin = index % 5 === 4 ? `extends: web-${index - 1}` : 'provider: aws\n  image: ami-0a1b2c3d';
  return `web-${index}:
  ${origin}
  size: t3.small
  ${index % 100 === 0 ? 'ssh_usrname' : 'ssh_username'}: admin
  tag:
    team: team-${index % 50}
  minion:
    grains:
      roles: [web, cache]
`;
}
