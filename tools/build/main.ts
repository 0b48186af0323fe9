import { spawnSync } from 'node:child_process';
import { chmod, cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { buildApi } from './api.ts';
import { lazyJson } from './lazy-json.ts';
import { thirdPartyNotices } from './notices.ts';
import { librariesOnDemand } from './on-demand.ts';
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
await escapeNonAscii(bundle);
await buildApi(root, dist, common);
await cp(join(root, 'rules'), join(dist, 'rules'), {
  recursive: true,
  filter: (path) => !/\.(?:ts|json)$|node_modules$/.test(path),
});
await writeFile(
  join(dist, 'THIRD-PARTY-NOTICES.txt'),
  await thirdPartyNotices(root, [...Object.keys(metafile.inputs), ...libraries.inputs]),
);
await saveCodeCache('cloud', 'cloud.profiles');
// A folder would have the run change V8's flags, and saved code fits only the flags that it was made with.
await saveCodeCache('states', 'salt/web/init.sls');

/** The launcher reads the bundle as Latin-1, which is quickest. esbuild escapes strings, but not regular expressions. */
async function escapeNonAscii(path: string): Promise<void> {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  await writeFile(path, (await readFile(path, 'utf8')).replace(/[\u0080-\uFFFF]/g, escape));
}

/** A run on an example, with no release named, compiles the functions that nearly all runs of its kind need. */
async function saveCodeCache(example: string, path: string): Promise<void> {
  const tree = await mkdtemp(join(tmpdir(), 'salt-lint-build-'));
  await cp(join(root, 'examples', example), tree, {
    recursive: true,
    filter: (each) => !/\.salt-lint$|\.maps\.d$/.test(each),
  });
  const env = { ...process.env, NODE_OPTIONS: undefined, SALT_LINT_SAVE_CODE_CACHE: '1' };
  const { status, stderr } = spawnSync(process.execPath, [command, '--fail-on', 'never', path], {
    cwd: tree,
    env,
  });
  await rm(tree, { recursive: true });
  if (status !== 0) throw new Error(`the built command fails: ${String(stderr)}`);
}
