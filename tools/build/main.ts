import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { lazyJson } from './lazy-json.ts';
import { thirdPartyNotices } from './notices.ts';
import { precompiledValidators } from './validators.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const dist = join(root, 'dist');
const command = join(dist, 'salt-lint.cjs');

await rm(dist, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['packages/cli/src/main.ts'],
  outfile: command,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  metafile: true,
  banner: { js: '#!/usr/bin/env node' },
  // The ES module build lets the bundler drop the half of `yaml` that writes documents.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  plugins: [lazyJson(), precompiledValidators(dist)],
});
await chmod(command, 0o755);
await cp(join(root, 'rules'), join(dist, 'rules'), {
  recursive: true,
  filter: (path) => !/\.(?:ts|json)$|node_modules$/.test(path),
});
await writeFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), await thirdPartyNotices(root, Object.keys(metafile.inputs)));
