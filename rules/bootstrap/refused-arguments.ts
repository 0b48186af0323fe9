import {
  allPlatforms,
  asksForAnything,
  defineRule,
  deploymentsOf,
  isSet,
  joinWords,
  nearestName,
  refusalText,
  refusedEverywhere,
  type Deployment,
  type Objection,
  type Verdict,
} from '@salt-lint/core';
import { didYouMean, machineNames, placesOf } from '../wording.ts';
import { lineNote, newestBundled, scriptName, shown, USE_OWN_SCRIPT } from './wording.ts';

const TYPES = ['stable', 'onedir', 'git', 'testing'];
const SETTINGS_BEHIND_FLAGS = new Map([['N', 'make_minion']]);

export default defineRule({
  id: 'bootstrap/refused-arguments',
  summary: 'The bootstrap script refuses script_args on every platform',
  severity: 'error',
  cloud(config, context) {
    if (!asksForAnything(config)) return;
    for (const deployment of deploymentsOf(config, context.configuration.platforms)) {
      const { machines, scriptArgs, invocation } = deployment;
      const { request, file } = invocation;
      const { settings } = machines[0];
      const span = (scriptArgs ?? settings.entries.get('make_minion')?.value)?.span;
      if (!span) continue;
      const result = (): string => `so no minion is installed on ${machineNames(machines)}`;
      if (request.kind === 'malformed') {
        const message = `The shell cannot read script_args, ${result()}: ${request.error}`;
        context.report({ span, variety: 'malformed', message, affects: placesOf(machines) });
        continue;
      }
      const rejection = invocation.rejection();
      // A script that refuses to do anything is at fault itself.
      if (!rejection || (rejection.objection.kind === 'request' && !scriptArgs)) continue;
      const newest = file ? undefined : newestBundled();
      const isOutdated = newest && !refusedEverywhere(newest, request.words, allPlatforms());
      // The environment may stand in for a flag, and the Salt host may have a copy of the script that this tree lacks.
      const isCertain = !isSet(settings, 'script_env') && (file !== undefined || (config.standsAlone() && !isOutdated));
      const [fault, help] = explain(rejection.objection, rejection.verdict, deployment);
      context.report({
        span,
        severity: isCertain && (scriptArgs || !settings.open) ? 'error' : 'warning',
        variety: rejection.objection.kind,
        message: `${scriptName(deployment, context)} ${fault}, ${result()}${lineNote(rejection.verdict)}`,
        help: isOutdated ? `newer scripts accept this: ${USE_OWN_SCRIPT}` : help,
        affects: placesOf(machines),
      });
    }
  },
});

function explain(objection: Objection, verdict: Verdict, { invocation: { script } }: Deployment): [string, string] {
  const works = (...args: string[]): boolean => !refusedEverywhere(script, args, allPlatforms());
  switch (objection.kind) {
    case 'unknown-flag':
      return objection.flag === '--'
        ? ['has no long options', 'use its one-letter options']
        : [`has no option ${objection.flag}`, `remove ${objection.flag} from script_args`];
    case 'late-flag':
      return [
        `refuses the option ${objection.flag} after the install type`,
        `move ${objection.flag} to the front of script_args`,
      ];
    case 'type': {
      const types = TYPES.filter((type) => works(type));
      const isVersion = /^v?\d/.test(objection.type);
      const list =
        types.length > 0
          ? `${isVersion ? 'start with' : 'use'} ${joinWords(types, 'or')}`
          : 'name a type that the script has';
      return [
        `cannot install with ${shown('install type', objection.type)}`,
        didYouMean(nearestName(objection.type, types)) ?? list,
      ];
    }
    case 'version': {
      const { type, version } = objection;
      const bare = version.replace(/^v(?=[\d.]{1,12}$)/, '');
      const help =
        bare !== version && works(type, bare)
          ? `write ${bare}, without the v`
          : 'ask for a version that this script offers, or keep one that has it in cloud.deploy.d';
      return [`refuses ${shown('version', version)} for ${shown('install type', type)}`, help];
    }
    case 'extra-arguments':
      return ['refuses more than an install type and a version', 'remove the rest, or quote a value that has spaces'];
    case 'flags': {
      const names = objection.flags.map(({ letter, value = '' }) =>
        letter === 'x' && /^python[\d.]{0,5}$/.test(value) ? `-x ${value}` : `-${letter}`,
      );
      const settings = objection.flags.flatMap(({ letter }) => SETTINGS_BEHIND_FLAGS.get(letter) ?? []);
      const fault = verdict.reason === 'exits-early' ? 'only prints and exits when given' : 'refuses this use of';
      return [
        `${fault} ${joinWords(names)}`,
        `change ${joinWords(['script_args', ...settings], 'or')}; the script's -h tells what each option needs`,
      ];
    }
    case 'request':
      return [refusalText(verdict), 'run `salt-lint coverage` with --request to see why'];
  }
}
