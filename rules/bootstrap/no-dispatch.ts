import { allPlatforms, defineRule, hasBootstrapName, scriptSurvey } from '@salt-lint/core';

export default defineRule({
  id: 'bootstrap/no-dispatch',
  summary: 'A copy of bootstrap-salt.sh never gets as far as choosing an install function',
  severity: 'info',
  script(script, { report }) {
    const { source, unreadable, foreignEncoding } = script.file;
    // With no text it is not recognised as a copy, so only its name tells.
    if (hasBootstrapName(source.path) && unreadable === undefined && !foreignEncoding && source.text.trim() === '') {
      report({
        span: source.span(0, 0),
        severity: 'warning',
        message: 'This copy of bootstrap-salt.sh is empty, so it installs nothing and reports success',
        help: 'download it again, with curl -fL',
      });
      return;
    }
    const survey = scriptSurvey(script);
    if (!survey || !allPlatforms().every((platform) => survey.on(platform).reason === 'no-dispatch')) return;
    report({
      span: survey.placeOf({ outcome: 'unknown' }),
      severity: script.machines.length > 0 ? 'warning' : 'info',
      message:
        'This copy of bootstrap-salt.sh never calls an install function that it has chosen by name, so where it installs Salt cannot be told',
      help: 'if the copy was cut short, download it again',
    });
  },
});
