import { allPlatforms, defineRule, groupBy, scriptSurvey, supportOf } from '@salt-lint/core';

export default defineRule({
  id: 'bootstrap/endless-loop',
  summary: 'A bootstrap script loops for ever before it installs anything',
  severity: 'error',
  script(script, { report, target, configuration }) {
    const survey = scriptSurvey(script);
    if (!survey) return;
    const platforms = allPlatforms(configuration.platforms).filter(
      (platform) => supportOf(platform, target.version) !== 'not-listed',
    );
    const loops = groupBy(platforms, (platform) => {
      const { reason, line } = survey.on(platform);
      return reason === 'endless-loop' ? line : undefined;
    });
    for (const group of loops.values()) {
      const verdict = survey.on(group[0]);
      const where = group.length === platforms.length ? '' : ` on ${group[0].name}`;
      report({
        span: survey.placeOf(verdict),
        severity: verdict.isProved ? 'error' : 'warning',
        message: `This script hangs${where} before it installs anything, because ${verdict.detail ?? ''}`,
        help: 'give it a condition that comes to an end, or a break',
      });
    }
  },
});
