import {
  defineRule,
  describe,
  nearestName,
  quote,
  type CloudConfig,
  type Problem,
  type Profile,
  type Provider,
} from '@salt-lint/core';
import { replaceString } from '../fixes.ts';
import { cycleText, didYouMean, FATAL, placesOf } from '../wording.ts';

/** Each suggestion costs a pass over all names. */
const MAX_SUGGESTIONS = 100;

export default defineRule({
  id: 'cloud/bad-extends',
  summary: 'extends names nothing that can be extended, or goes round in a circle',
  severity: 'error',
  cloud(config, { report }) {
    for (const provider of config.providers().all) {
      for (const problem of provider.problems) {
        const found = ofProvider(provider, problem, config);
        if (found) report({ ...found, affects: placesOf(config.profilesOf(provider)) });
      }
    }
    const profiles = config.profiles();
    let suggestions = 0;
    for (const { name, problem } of profiles.all) {
      if (problem?.kind === 'extends-not-a-name') {
        const message = `Profile ${quote(name)} extends ${describe(problem.entry.value)}, so ${FATAL}`;
        report({
          span: problem.entry.key.span,
          message,
          help: 'name one profile; to combine several, chain them or use YAML anchors',
        });
      } else if (problem?.kind === 'extends-unknown') {
        const others =
          suggestions++ < MAX_SUGGESTIONS ? [...profiles.byName.keys()].filter((other) => other !== name) : [];
        const message = `Profile ${quote(name)} extends ${quote(problem.target)}, which is not defined, so Salt drops it`;
        report({ span: problem.entry.value.span, message, help: didYouMean(nearestName(problem.target, others)) });
      } else if (problem?.kind === 'extends-cycle') {
        report(cycle('Profiles', problem));
      }
    }
  },
});

function cycle(
  noun: string,
  { entry, members, fatal }: Extract<Profile['problem'] | Provider['problems'][number], { kind: 'extends-cycle' }>,
): Problem {
  return {
    span: entry.value.span,
    message: `${noun} extend each other in a circle, so ${fatal ? FATAL : 'what each inherits depends on their order'}: ${cycleText(members.map(({ name }) => name))}`,
    help: 'remove one of these extends',
  };
}

function ofProvider(
  { name }: Provider,
  problem: Provider['problems'][number],
  config: CloudConfig,
): Problem | undefined {
  const fails = (what: string): string => `Provider ${quote(name)} extends ${what}, so ${FATAL}`;
  const fullName = (parent: Provider): string => quote(`${parent.name}:${parent.driver?.name ?? 'DRIVER'}`);
  switch (problem.kind) {
    case 'extends-cycle':
      return cycle('Providers', problem);
    case 'extends-not-a-name':
      return {
        span: problem.entry.key.span,
        message: fails(describe(problem.entry.value)),
        help: 'name one provider, as alias:driver',
      };
    case 'extends-unknown': {
      const { byName, all } = config.providers();
      const meant = byName.get(
        nearestName(
          problem.target,
          all.map((other) => other.name).filter((other) => other !== name),
        ) ?? '',
      )?.[0];
      return {
        span: problem.entry.value.span,
        message: fails(`${quote(problem.target)}, which is not defined`),
        help: meant && `did you mean ${fullName(meant)}?`,
      };
    }
    case 'extends-bare-alias':
      return {
        span: problem.entry.value.span,
        fix: replaceString(
          problem.entry.value,
          problem.parent.driverEntry && problem.parent.driver && `${problem.parent.name}:${problem.parent.driver.name}`,
        ),
        message: fails(`${quote(problem.parent.name)} without naming its driver`),
        help: `write ${fullName(problem.parent)}`,
      };
    case 'extends-other-driver':
      return {
        span: problem.entry.value.span,
        message: fails(`a driver that ${quote(problem.parent.name)} does not have`),
        help: `write ${fullName(problem.parent)}`,
      };
    case 'extends-driverless':
      return {
        span: problem.entry.value.span,
        message: fails(`${quote(problem.parent.name)}, which has no driver key of its own`),
        help: `add the driver to ${quote(problem.parent.name)}; an inherited one does not count`,
      };
    case 'extends-in-cloud-file':
      return {
        span: problem.entry.key.span,
        message: `Provider ${quote(name)} inherits nothing: Salt ignores extends under providers in the cloud file`,
        help: 'move the providers to cloud.providers.d',
      };
    default:
      return undefined;
  }
}
