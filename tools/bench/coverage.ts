import { duration, isInstalled, peakMemory, saltLintJob, timeSideBySide, type Benchmark, type Job } from './measure.ts';

const ROUNDS = 3;
const MAX_SHARE = 1 / 5;
const MAX_MEGABYTES = 400;

export const benchCoverage: Benchmark = ({ scratch, script }) => {
  const time = { name: 'coverage, every platform for one request', goal: "a fifth of ShellCheck's time" };
  if (script === undefined) return [{ ...time, measured: 'needs --script', met: undefined }];
  const matrix = saltLintJob(['coverage', script, '--request', 'stable'], scratch);
  const megabytes = peakMemory(matrix, scratch);
  const memory = {
    name: 'coverage, peak memory',
    measured: `${Math.round(megabytes)} MB`,
    goal: `under ${MAX_MEGABYTES} MB`,
    met: megabytes < MAX_MEGABYTES,
  };
  if (!isInstalled('shellcheck')) {
    const [own] = timeSideBySide([matrix], ROUNDS);
    return [{ ...time, measured: `${duration(own)}; ShellCheck is not installed`, met: undefined }, memory];
  }
  const shellCheck: Job = {
    command: ['shellcheck', '--norc', '--format=json1', script],
    cwd: scratch,
    exitCodes: [0, 1],
  };
  const [own, theirs] = timeSideBySide([matrix, shellCheck], ROUNDS);
  const measured = `${duration(own)}, ${Math.round((100 * own) / theirs)}% of ShellCheck's ${duration(theirs)}`;
  return [{ ...time, measured, met: own <= theirs * MAX_SHARE }, memory];
};
