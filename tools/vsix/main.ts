// Packs the extension with the command that `npm run build` made. An argument names the file to write.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import project from '../../package.json' with { type: 'json' };
import { stageExtension } from './stage.ts';

const packagePath = resolve(process.argv[2] ?? `salt-lint-${project.version}.vsix`);
const staging = await mkdtemp(join(tmpdir(), 'salt-lint-vsix-'));
try {
  await stageExtension(staging);
  await createVSIX({ cwd: staging, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  await rm(staging, { recursive: true, force: true });
}
