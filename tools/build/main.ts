import { chmod, cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { buildApi } from './api.ts';
import { saveCodeCaches } from './code-cache.ts';
import { lazyJson } from './lazy-json.ts';
import { thirdPartyNotices } from './notices.ts';
import { librariesOnDemand } from './on-demand.ts';
import { withSharedShapes } from './spreads.ts';
import { withoutUnusedFeatures } from './unused-features.ts';
import { precompiledValidators } from './validators.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const dist = join(root, 'dist');
const command = join(dist, 'salt-lint.cjs');
const bundle = join(dist, 'main.js');
const common: BuildOptions = { absWorkingDir: root, bundle: true, platform: 'node', format: 'cjs', target: 'node20' };

await rm(dist, { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ['packages/cli/src/launcher.ts'],
  outfile: command,
  banner: { js: '#!/usr/bin/env node' },
});
await chmod(command, 0o755);
await build({
  ...common,
  entryPoints: ['packages/cli/src/thread-launcher.ts'],
  outfile: join(dist, 'second-thread.cjs'),
});
const libraries = await librariesOnDemand(dist, common);
const { metafile } = await build({
  ...common,
  entryPoints: ['packages/cli/src/main.ts'],
  outfile: bundle,
  // The launcher calls the bundle as a function, which cannot use import().
  banner: { js: '(function (require, __dirname, module, importModule) {' },
  footer: { js: '})' },
  supported: { 'dynamic-import': false },
  // Names stay in a build for profiling.
  minifyIdentifiers: !process.env.SALT_LINT_DEBUG,
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  metafile: true,
  plugins: [libraries.plugin, lazyJson(dist), precompiledValidators(), withoutUnusedFeatures()],
});
await writeFile(bundle, escapeNonAscii(withSharedShapes(await readFile(bundle, 'utf8'))));
await buildApi(root, dist, common);
await cp(join(root, 'rules'), join(dist, 'rules'), {
  recursive: true,
  filter: (path) => !/\.(?:ts|json)$|node_modules$/.test(path),
});
await writeFile(
  join(dist, 'THIRD-PARTY-NOTICES.txt'),
  await thirdPartyNotices(root, [...Object.keys(metafile.inputs), ...libraries.inputs]),
);
await saveCodeCaches(root, command);

/** The launcher reads the bundle as Latin-1, which is quickest. esbuild escapes strings, but not regular expressions. */
function escapeNonAscii(code: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\u0080-\uFFFF]/g, escape);
}
