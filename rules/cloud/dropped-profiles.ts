import { groupBy, type CloudConfig, type Entry, type Profile } from '@salt-lint/core';

type ProblemAtEntry = Extract<Profile['problem'], { entry: Entry }>;

/** Each line that keeps profiles from loading, with all of them: those that inherit the line, and their children. */
export function profilesByCause(config: CloudConfig): { problem: ProblemAtEntry; profiles: readonly Profile[] }[] {
  const causeOf = ({ problem }: Profile): ProblemAtEntry | undefined => {
    const cause = problem?.kind === 'parent-dropped' ? problem.cause.problem : problem;
    return cause && 'entry' in cause ? cause : undefined;
  };
  return [...groupBy(config.profiles().all, (profile) => causeOf(profile)?.entry).values()].flatMap((profiles) => {
    const problem = causeOf(profiles[0]);
    return problem ? { problem, profiles } : [];
  });
}
