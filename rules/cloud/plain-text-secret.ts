import {
  defineRule,
  forEachDescribed,
  findLeaves,
  oncePerBlock,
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

const credentialsIn = oncePerBlock((block) => {
  const described = new Set<Value>();
  forEachDescribed(block, (value, { secret }) => secret && described.add(value));
  return findLeaves(block.settings, (leaf, path) => {
    const isCredential = described.has(leaf)
      ? leaf.kind === 'string' || leaf.kind === 'integer'
      : leaf.kind === 'string' && (leaf.text.includes('PRIVATE KEY-----') || isNamedLikeOne(path, block));
    return isCredential && leaf.text !== '' && !isStandIn(leaf) && !NOT_A_CREDENTIAL.test(leaf.text);
  });
});

export default defineRule<{ allow: readonly string[] }>({
  id: 'cloud/plain-text-secret',
  summary: 'A credential is written out in a file',
  severity: 'warning',
  options: { allow: { default: [], description: 'Options whose values may stand in plain text' } },
  cloud(config, { report, options }) {
    for (const block of config.blocks()) {
      for (const { path } of credentialsIn(block)) {
        const entry = path.at(-1);
        if (!entry || options.allow.includes(entry.name)) continue;
        report({
          span: entry.key.span,
          message: `${pathName(path)} in ${blockName(block)} is a credential in plain text`,
          help: 'use an sdb:// reference, or have a state fill it in from pillar; if it was ever committed, replace it',
        });
      }
    }
  },
});

function isNamedLikeOne(path: readonly Entry[], { schema, level }: Block): boolean {
  const name = path.at(-1)?.name ?? '';
  const isUndescribed = path.length === 1 && schema === undefined && level === 'provider';
  return (
    (isUndescribed || ALWAYS_SECRET.test(name)) &&
    isSecretName(name) &&
    (!SELDOM_SECRET.test(name) || name.startsWith('secret'))
  );
}
