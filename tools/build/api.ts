import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

/**
 * Writes what the package exports. Each entry is a few lines that load the command's own bundle. They are CommonJS with
 * every name spelt out, which `require` and `import` can both take on any Node. The declarations are written by hand.
 */
export async function buildApi(root: string, dist: string, common: BuildOptions): Promise<void> {
  const folder = join(dist, 'api');
  await build({ ...common, entryPoints: ['packages/cli/src/load-bundle.ts'], outfile: join(folder, 'load-bundle.js') });
  await writeFile(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  for (const entry of ['index', 'testing']) {
    const declarations = await readFile(join(root, 'packages/cli/src/api/types', `${entry}.d.ts`), 'utf8');
    const lines = [
      `const { bundle } = require('./load-bundle.js').loadBundle(require('node:path').dirname(__dirname));`,
      `const entry = bundle.entries.${entry}();`,
      ...Array.from(
        declarations.matchAll(/^export function (\w+)/gm),
        ([, name = '']) => `exports.${name} = entry.${name};`,
      ),
    ];
    await writeFile(join(folder, `${entry}.js`), `${lines.join('\n')}\n`);
    await writeFile(join(folder, `${entry}.d.ts`), declarations.replace(/^\/\/.*\n+/, ''));
  }
}
