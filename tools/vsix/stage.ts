import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import project from '../../package.json' with { type: 'json' };
import manifest from '../../packages/vscode-extension/manifest.json' with { type: 'json' };
import { thirdPartyNotices } from '../build/notices.ts';
import { compileGrammar } from './grammar.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const source = join(root, 'packages', 'vscode-extension');

/** Lays the extension out in `folder` as it is installed. */
export async function stageExtension(folder: string): Promise<void> {
  const write = (path: string, text: string): Promise<void> => writeFile(join(folder, path), text);
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [join(source, 'src', 'extension.ts')],
    outfile: join(folder, manifest.main),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    external: ['vscode'],
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  await write('THIRD-PARTY-NOTICES.txt', await thirdPartyNotices(root, Object.keys(metafile.inputs)));

  // The saved code suits only the Node that made it, and the editor has its own. Nor does it need the API.
  await cp(join(root, 'dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !/dist[\\/](?:api|\w+\.cache)$/.test(path),
  });
  // The rules' pages link to these.
  await cp(join(root, 'docs'), join(folder, 'dist', 'docs'), { recursive: true });
  await cp(join(root, 'schema'), join(folder, 'schema'), { recursive: true });
  await cp(join(root, 'LICENSE'), join(folder, 'LICENSE.txt'));
  for (const name of ['images', 'language-configuration.json']) {
    await cp(join(source, name), join(folder, name), { recursive: true });
  }
  await mkdir(join(folder, 'syntaxes'));
  await write('syntaxes/salt.json', await compileGrammar(join(source, 'syntaxes', 'salt.yaml')));
  // The editor shows a README's images only from the web, so the walkthrough has them instead.
  await write('README.md', (await readFile(join(source, 'README.md'), 'utf8')).replace(/^!\[.*\n\n/gm, ''));

  const files = await readdir(folder);
  const { version, license } = project;
  await write('package.json', JSON.stringify({ ...manifest, version, license, files }, undefined, 2));
}
