import { join } from 'node:path';
import { lintProfiles } from './cloud.ts';
import { forecastHosts } from './ids.ts';
import {
  duration,
  outputOf,
  peakMemory,
  saltLintJob,
  timeSideBySide,
  writeTree,
  type Benchmark,
  type Job,
} from './measure.ts';
import { stateTree } from './state-tree.ts';

const MAX_GROWTH = 11;

interface Workload {
  readonly unit: string;
  readonly amount: number;
  readonly jobFor: (scratch: string, amount: number) => Job;
}

const WORKLOADS: readonly Workload[] = [
  {
    unit: 'files',
    amount: 1000,
    jobFor: (scratch, amount) => lintTree(join(scratch, `files-${amount}`), stateTree(amount)),
  },
  { unit: 'profiles', amount: 10_000, jobFor: lintProfiles },
  { unit: 'hosts', amount: 10_000, jobFor: forecastHosts },
  {
    unit: 'states in one file',
    amount: 2000,
    jobFor: (scratch, amount) =>
      lintTree(join(scratch, `states-${amount}`), {
        'top.sls': "base:\n  '*': [sites]\n",
        'sites.sls': Array.from({ length: amount }, (_, index) => state(index)).join('\n'),
      }),
  },
];

export const benchScaling: Benchmark = ({ scratch }) =>
  WORKLOADS.map(({ unit, amount, jobFor }) => {
    const jobs = [jobFor(scratch, amount), jobFor(scratch, 10 * amount)] as const;
    requireFullCheck(jobs[1]);
    const [time, largerTime] = timeSideBySide(jobs, 3);
    const [memory, largerMemory] = [peakMemory(jobs[0], scratch), peakMemory(jobs[1], scratch)];
    const [slower, bigger] = [largerTime / time, largerMemory / memory];
    return {
      name: `${(10 * amount).toLocaleString('en')} ${unit}, beside ${amount.toLocaleString('en')}`,
      measured: `${slower.toFixed(1)}x the time (${duration(largerTime)}), ${bigger.toFixed(1)}x the memory (${Math.round(largerMemory)} MB)`,
      goal: `at most ${MAX_GROWTH}x`,
      met: slower <= MAX_GROWTH && bigger <= MAX_GROWTH,
    };
  });

/** An input that is refused as too large would be done in no time. */
function requireFullCheck(job: Job): void {
  const refusal = /^\w+\[file\/.*/m.exec(outputOf(job))?.[0];
  if (refusal !== undefined) throw new Error(`the larger input was not checked: ${refusal}`);
}

function lintTree(folder: string, files: Readonly<Record<string, string>>): Job {
  return saltLintJob(['.'], writeTree(folder, files));
}

/** Each prints a value and needs the one before. One in ten has a condition, and one in a hundred a mistake. */
function state(index: number): string {
  return `site-${index}:
  file.managed:
    - name: /etc/sites/${index}.conf
    - contents: {{ pillar['site-${index}'] | json }}
    - ${index % 100 === 0 ? 'makedir' : 'makedirs'}: True
${index % 10 === 5 ? "{% if grains['os'] == 'Debian' %}\n    - user: www-data\n{% endif %}\n" : ''}\
${index === 0 ? '' : `    - require:\n      - file: site-${index - 1}\n`}`;
}
