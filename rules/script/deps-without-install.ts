import { callsByName, defineRule, joinWords, outlineOf, quote } from '@salt-lint/core';
import { easedIfUpstream, reportEach } from './reporting.ts';

const id = 'script/deps-without-install';
/** A distribution, up to two version numbers, and an install type. */
const STEM = /^install_([a-z]\w*?)((?:_\d+){0,2})(?:_(stable|testing|daily|git|onedir|onedir_rc))?$/;

export default defineRule({
  id,
  summary: 'A bootstrap script can prepare a platform that it cannot install on',
  severity: 'warning',
  script: reportEach((script) => {
    if (!script.isBootstrap) return [];
    const { functions } = outlineOf(script);
    const installers = [...functions.keys()].flatMap((name) => {
      const [, distribution, version = '', type] = STEM.exec(name) ?? [];
      return type === undefined ? [] : { distribution, version, type };
    });
    return [...functions].flatMap(([name, definition]) => {
      const [, distribution, version = '', type] = STEM.exec(/^(.*)_deps$/.exec(name)?.[1] ?? '') ?? [];
      // One that another function calls is a helper, whatever its name.
      if (distribution === undefined || callsByName(script).has(name)) return [];
      const isServed = installers.some(
        (each) =>
          each.distribution === distribution &&
          (type === undefined || each.type === type) &&
          (`${each.version}_`.startsWith(`${version}_`) || `${version}_`.startsWith(`${each.version}_`)),
      );
      if (isServed) return [];
      const wanted = new Set([version, ''].map((each) => quote(`install_${distribution}${each}_${type ?? 'TYPE'}`)));
      return easedIfUpstream(id, script, definition, {
        span: definition.name.span,
        message: `${quote(name)} has no install function to go with it, so the script stops there with "No installation function found"`,
        help: `define ${joinWords([...wanted], 'or')}`,
      });
    });
  }),
});
