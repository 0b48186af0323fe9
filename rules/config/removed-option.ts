import {
  defineRule,
  isTruthy,
  quote,
  removedOption,
  removedValues,
  stringOf,
  valueOf,
  type Value,
} from '@salt-lint/core';

export default defineRule({
  id: 'config/removed-option',
  summary: 'A master or minion sets an option that the release no longer reads',
  severity: 'warning',
  daemon({ daemon, settings }, { report, salt, target }) {
    for (const { name, key, value } of settings.entries.values()) {
      const removed = removedOption(daemon, name, target.version);
      // A template that passes on whatever it is given does not itself ask for the option.
      if (!removed || isTruthy(value) === undefined) continue;
      const { removedIn, rename } = removed;
      // Files that serve two releases have both names.
      if (rename && settings.entries.has(rename.renamedTo)) continue;
      const matters = rename !== undefined && isTruthy(value) === true;
      const { start, end, file } = key.span;
      const isPlain = rename !== undefined && file.text.slice(start, end) === name;
      report({
        span: key.span,
        severity: matters ? 'error' : undefined,
        message: `${salt} silently ignores ${quote(name)}, which left in ${removedIn}${matters ? `, so ${rename.consequence}` : ''}`,
        help: rename ? `rename it to ${rename.renamedTo}` : 'remove it',
        topic: 'options that were removed',
        link: rename?.source,
        fix: isPlain ? { edits: [{ start, end, text: rename.renamedTo }] } : undefined,
      });
    }
    for (const { path, value, message, help, source } of removedValues(target.version)) {
      const found = path.reduce<Value | undefined>(valueOf, settings);
      if (!found || !(value === undefined ? isTruthy(found) : stringOf(found) === value)) continue;
      report({
        span: found.span,
        severity: value === undefined ? undefined : 'error',
        message: `${salt} ${message} (${path.join(':')})`,
        help,
        topic: 'options that were removed',
        link: source,
      });
    }
  },
});
