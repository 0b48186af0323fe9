import {
  allPlatforms,
  defineRule,
  groupBy,
  joinWords,
  lacksFunction,
  refusalText,
  scriptSurvey,
  supportOf,
} from '@salt-lint/core';
import { triedNote } from './wording.ts';

export default defineRule<{ unused_platforms: readonly string[] }>({
  id: 'bootstrap/missing-platform',
  summary: 'A bootstrap script has no function for a platform that Salt supports',
  severity: 'warning',
  options: { unused_platforms: { default: [], description: 'Platforms that you do not use, as OS or OS:VERSION' } },
  script(script, { report, salt, target, configuration, options }) {
    const survey = scriptSurvey(script);
    if (!survey) return;
    const missing = allPlatforms(configuration.platforms).filter(
      (platform) =>
        supportOf(platform, target.version) === 'supported' &&
        !options.unused_platforms.some((name) => `${platform.id}:`.startsWith(`${name}:`)) &&
        lacksFunction(survey.on(platform)),
    );
    for (const [os, platforms] of groupBy(missing, (platform) => platform.os)) {
      const verdict = survey.on(platforms[0]);
      const names = joinWords([...new Set(platforms.map(({ name }) => name))]);
      report({
        span: survey.placeOf(verdict),
        variety: os,
        message: `${salt} supports ${names}, but there this script ${refusalText(verdict)}`,
        help: `${triedNote(verdict) ?? ''}. Update the script, or add ${os} to this rule's ignore option`,
      });
    }
  },
});
