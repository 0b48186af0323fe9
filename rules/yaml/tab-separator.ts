import { defineRule, inRange } from '@salt-lint/core';

export default defineRule({
  id: 'yaml/tab-separator',
  summary: 'A tab stands where older releases accept only spaces',
  severity: 'error',
  document({ yaml: { tab }, onFailure }, { report, target, salt }) {
    // The packages of 3006 and later bring their own PyYAML, with libyaml.
    if (!tab || inRange(target.version, '>=3006.0')) return;
    const mayPass = inRange(target.version, '>=2019.2.0');
    report({
      span: tab,
      severity: mayPass ? 'warning' : 'error',
      message: `${salt} refuses a tab between values${mayPass ? ' unless PyYAML has libyaml' : ''}, and then ${onFailure}`,
      help: 'use spaces, here and in the rest of the file',
    });
  },
});
