import { defineRule, groupBy, named, pathName, quote } from '@salt-lint/core';
import { placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/extends-changes-parent',
  summary: "A provider's nested settings are written into the provider that it extends",
  severity: 'error',
  cloud(config, { report, salt }) {
    const children = groupBy(config.providers().all, ({ parent }) => parent);
    for (const [parent, family] of children) {
      for (const child of family) {
        const others = [parent, ...family.filter((sibling) => sibling !== child)];
        const profiles = others.flatMap((provider) => config.profilesOf(provider));
        for (const [mapping, leaks] of groupBy(child.leaks, ({ path }) => path[0])) {
          const settings = leaks.map(({ path }) => pathName(path));
          report({
            span: leaks[0].path.at(-1)?.key.span ?? mapping.key.span,
            // Where nothing else is built from the parent, nothing is harmed yet.
            severity: profiles.length > 0 ? 'error' : 'warning',
            affects: placesOf(profiles),
            message: `${salt} writes ${named('setting', settings)} of provider ${quote(child.name)} into ${named(
              'provider',
              others.map(({ name }) => name),
            )} as well`,
            help: `extends shares nested mappings instead of copying them; set ${mapping.name} in the profiles, or write this provider out in full`,
          });
        }
      }
    }
  },
});
