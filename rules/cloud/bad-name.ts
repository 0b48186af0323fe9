import { defineRule, flatSyntaxCrashes, quote } from '@salt-lint/core';
import { FATAL, placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/bad-name',
  summary: 'A provider, profile or setting has a name that Salt cannot use',
  severity: 'error',
  cloud(config, { report }) {
    for (const { name, key } of config.reservedEntries()) {
      report({
        span: key.span,
        message: `Salt reserves the name ${quote(name)}, so this definition silently vanishes`,
        help: 'rename it',
      });
    }
    for (const { kind, entry, cloud } of flatSyntaxCrashes(config.files, config.behaviour)) {
      const isMistaken = kind === 'mistaken';
      report({
        span: entry.key.span,
        message: isMistaken
          ? `Salt takes the ${quote(cloud)} in ${quote(entry.name)} for a syntax of 2013, so ${FATAL}`
          : `Salt takes ${quote(entry.name)}, a setting in the syntax of 2013, for a provider, so ${FATAL}`,
        help: isMistaken ? 'write the name in lower case' : `indent the settings under an alias, without "${cloud}."`,
      });
    }
    for (const provider of config.providers().all) {
      const { name, nameSpan: span, problems } = provider;
      const affects = placesOf(config.profilesOf(provider));
      if (problems.some(({ kind }) => kind === 'dot-in-name')) {
        const message = `Salt takes the dot in provider ${quote(name)} for a syntax of 2013, so ${FATAL}`;
        report({ span, affects, message, help: `rename it, for example to ${quote(name.replaceAll('.', '-'))}` });
      } else if (problems.some(({ kind }) => kind === 'name-not-text')) {
        report({
          span,
          affects,
          message: `YAML does not read the name of provider ${quote(name)} as text, so ${FATAL}`,
          help: 'put it in quotes',
        });
      }
    }
  },
});
