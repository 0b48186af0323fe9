import { basename } from 'node:path';
import { duration, outputOf, saltLintJob, timeSideBySide, type Benchmark } from './measure.ts';

/** Both tools get the same files: the Python one does not search folders, so it is given those that ours checks. */
export const benchStates: Benchmark = ({ tree, peer }) => {
  const goal = 'at least 3x faster';
  if (tree === undefined || peer === undefined) {
    return [{ name: 'a real tree', measured: 'it needs --tree and --peer', goal, met: undefined }];
  }
  const job = saltLintJob(['--no-shellcheck', '.'], tree);
  const { files } = JSON.parse(outputOf(saltLintJob(['--format', 'json', '.'], tree))) as { files: string[] };
  const [ours, theirs] = timeSideBySide([job, { command: [peer, ...files], cwd: tree, exitCodes: [0, 2] }], 7);
  return [
    {
      name: `${basename(tree)}, ${files.length} files`,
      measured: `${duration(ours)}, ${(theirs / ours).toFixed(1)}x faster than the Python salt-lint (${duration(theirs)})`,
      goal,
      met: theirs / ours >= 3,
    },
  ];
};
