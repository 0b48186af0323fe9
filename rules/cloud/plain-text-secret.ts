import {
  defineRule,
  forEachDescribed,
  forEachLeaf,
  isSecretName,
  isStandIn,
  pathName,
  type Block,
  type Entry,
  type Value,
} from '@salt-lint/core';
import { blockName } from '../wording.ts';

const ALWAYS_SECRET = /(?:password|passwd|secret|token)$/i;
/** Names that are hidden in reports to be safe, but usually hold a path, an ID or a script. */
const SELDOM_SECRET = /(?:private|public|client|access)_key$|data$|script|cmds$|url$/;
const NOT_A_CREDENTIAL =
  /^(?:use-instance-role-credentials|USE_KEYRING|auto|(?:~|\.{0,2})\/[\w./-]+\.\w+|\/(?:etc|root|home|srv)\/\S+)$|^-----BEGIN PGP MESSAGE|fake|dummy|example|not-a-real/i;

export default defineRule<{ allow: readonly string[] }>({
  id: 'cloud/plain-text-secret',
  summary: 'A credential is written out in a file',
  severity: 'warning',
  options: { allow: { default: [], description: 'Options whose values may stand in plain text' } },
  cloud(config, { report, options }) {
    for (const block of config.blocks()) {
      const described = new Set<Value>();
      forEachDescribed(block, (value, { secret }) => secret && described.add(value));
      forEachLeaf(block.settings, (leaf, path) => {
        const entry = path.at(-1);
        if (!entry || (leaf.kind !== 'string' && leaf.kind !== 'integer') || leaf.text === '') return;
        const isCredential =
          described.has(leaf) ||
          leaf.text.includes('PRIVATE KEY-----') ||
          (leaf.kind === 'string' && isNamedLikeOne(path, entry, block));
        if (
          !isCredential ||
          isStandIn(leaf) ||
          NOT_A_CREDENTIAL.test(leaf.text) ||
          options.allow.includes(entry.name)
        ) {
          return;
        }
        report({
          span: entry.key.span,
          message: `${pathName(path)} in ${blockName(block)} is a credential in plain text`,
          help: 'use an sdb:// reference, or have a state fill it in from pillar; if it was ever committed, replace it',
        });
      });
    }
  },
});

function isNamedLikeOne(path: readonly Entry[], { name }: Entry, { schema, level }: Block): boolean {
  const isUndescribed = path.length === 1 && schema === undefined && level === 'provider';
  return (
    (isUndescribed || ALWAYS_SECRET.test(name)) &&
    isSecretName(name) &&
    (!SELDOM_SECRET.test(name) || name.startsWith('secret'))
  );
}
