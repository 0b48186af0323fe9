import { join } from 'node:path';
import {
  duration,
  peakMemory,
  saltLintJob,
  timeSideBySide,
  writeTree,
  type Benchmark,
  type Job,
  type Result,
} from './measure.ts';

const HOSTS = 100_000;
const ROLES = 50;
const PARSE = "JSON.parse(require('fs').readFileSync('fleet.json', 'utf8'))";
/** One host in ten needs attention. */
const USUAL = ['--from', '2016.3.8', '--to', '3006'];
/** The worst case: nearly every host loses its domain, and with it some of its targets. */
const WORST = ['--from', '0.16.4', '--to', '0.17.0'];

export const benchIds: Benchmark = ({ scratch }) => {
  const tree = writeFleet(scratch, HOSTS);
  const ids = (flags: readonly string[]): Job => idsJob(flags, tree);
  const worstJson = ids([...WORST, '--format', 'json']);
  const parseJob: Job = { command: [process.execPath, '-e', PARSE], cwd: tree };
  const [parse, text, json, worst, worstAsJson] = timeSideBySide(
    [parseJob, ids(USUAL), ids([...USUAL, '--format', 'json']), ids(WORST), worstJson],
    3,
  );
  const besideParse = (name: string, time: number): Result => ({
    name: `100,000 hosts, ${name}`,
    measured: `${duration(time)}, ${(time / parse).toFixed(1)}x JSON.parse (${duration(parse)})`,
    goal: 'at most 10x',
    met: time / parse <= 10,
  });
  const memory = peakMemory(worstJson, scratch);
  return [
    besideParse('text', text),
    besideParse('JSON', json),
    besideParse('all changing, text', worst),
    besideParse('all changing, JSON', worstAsJson),
    { name: '100,000 hosts, memory', measured: `${Math.round(memory)} MB`, goal: 'under 1.5 GB', met: memory < 1536 },
  ];
};

export function forecastHosts(scratch: string, amount: number): Job {
  return idsJob(USUAL, writeFleet(scratch, amount));
}

function idsJob(flags: readonly string[], tree: string): Job {
  return saltLintJob(['ids', '--inventory', 'fleet.json', ...flags, '.'], tree);
}

function writeFleet(scratch: string, amount: number): string {
  const hosts = Array.from({ length: amount }, (_, index) => host(index));
  const targets = Array.from({ length: ROLES }, (_, role) => targetsOf(role)).join('');
  return writeTree(join(scratch, `hosts-${amount}`), {
    'fleet.json': JSON.stringify({ format: 1, hosts }),
    'salt/top.sls': `base:\n${targets}`,
  });
}

function host(index: number): object {
  const hostname = `role${index % ROLES}-${index}`;
  const fqdn = `${hostname}.dc${index % 7}.example.com`;
  const alias = index % 11 === 0 ? `127.0.0.1 app${index}.svc.internal.example.com\n` : '';
  return {
    name: hostname,
    os: 'linux',
    hostname,
    fqdn,
    canonicalName: fqdn,
    localhostCanonicalName: 'localhost',
    etcHostname: `${hostname}\n`,
    etcNodename: null,
    etcHosts: `127.0.0.1\tlocalhost\n127.0.1.1\t${fqdn}\t${hostname}\n${alias}\n::1 localhost ip6-localhost ip6-loopback\nff02::1 ip6-allnodes\nff02::2 ip6-allrouters\n`,
    idCache: alias === '' && index % 2 === 0 ? fqdn : null,
    addresses: ['127.0.0.1', '::1', `10.${index >> 16}.${(index >> 8) & 255}.${index & 255}`],
    config: index % 101 === 0 ? { minion_id_caching: 'False' } : {},
  };
}

/** Four targets, one of each kind. */
function targetsOf(role: number): string {
  return `  'role${role}-*.example.com':
    - role${role}
  '.*${role}-\\d+\\.dc[0-3]\\.':
    - match: pcre
    - east${role}
  'role${role}-${role},role${role}-${role + ROLES}.dc1.example.com':
    - match: list
    - canary${role}
  'role${role}-* and G@os:Debian and not *.dc6.example.com':
    - match: compound
    - apt${role}
`;
}
