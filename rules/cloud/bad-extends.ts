import {
  defineRule,
  describe,
  MAX_ANCESTORS,
  nearestName,
  quote,
  type Entry,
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
    let suggestions = 0;
    const nearest = (target: string, name: string, names: Iterable<string>): string | undefined =>
      suggestions++ < MAX_SUGGESTIONS
        ? nearestName(
            target,
            [...names].filter((other) => other !== name),
          )
        : undefined;
    const { all, byName } = config.providers();
    for (const provider of all) {
      for (const problem of provider.problems) {
        const found = ofProvider(
          provider,
          problem,
          (target) => byName.get(nearest(target, provider.name, byName.keys()) ?? '')?.[0],
        );
        if (found) report({ ...found, affects: placesOf(config.profilesOf(provider)) });
      }
    }
    const profiles = config.profiles();
    for (const { name, problem } of profiles.all) {
      if (problem?.kind === 'extends-not-a-name') {
        const message = `Profile ${quote(name)} extends ${describe(problem.entry.value)}, so ${FATAL}`;
        report({
          span: problem.entry.key.span,
          message,
          help: 'name one profile; to combine several, chain them or use YAML anchors',
        });
      } else if (problem?.kind === 'extends-unknown') {
        const message = `Profile ${quote(name)} extends ${quote(problem.target)}, which is not defined, so Salt drops it`;
        report({
          span: problem.entry.value.span,
          message,
          help: didYouMean(nearest(problem.target, name, profiles.byName.keys())),
        });
      } else if (problem?.kind === 'extends-cycle') {
        report(cycle('Profiles', problem));
      } else if (problem?.kind === 'extends-too-deep') {
        report(tooDeep('profile', name, problem.entry));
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

function tooDeep(noun: string, name: string, { value }: Entry): Problem {
  const message = `What ${noun} ${quote(name)} inherits was not checked: it comes through more than ${MAX_ANCESTORS} ${noun}s`;
  return { span: value.span, severity: 'warning', message };
}

function ofProvider(
  { name }: Provider,
  problem: Provider['problems'][number],
  findMeant: (target: string) => Provider | undefined,
): Problem | undefined {
  const fails = (what: string): string => `Provider ${quote(name)} extends ${what}, so ${FATAL}`;
  const fullName = (parent: Provider): string => quote(`${parent.name}:${parent.driver?.name ?? 'DRIVER'}`);
  switch (problem.kind) {
    case 'extends-cycle':
      return cycle('Providers', problem);
    case 'extends-too-deep':
      return tooDeep('provider', name, problem.entry);
    case 'extends-not-a-name':
      return {
        span: problem.entry.key.span,
        message: fails(describe(problem.entry.value)),
        help: 'name one provider, as alias:driver',
      };
    case 'extends-unknown': {
      const meant = findMeant(problem.target);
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
    case 'extends-without-end':
      return {
        span: problem.entry.value.span,
        message: `Provider ${quote(name)} extends a name with the word "extends" in it, so ${FATAL}: Salt loops for ever`,
        help: `rename ${quote(problem.parent.name)}`,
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
