// npm runs this after `npm ci`, before `npm pack`, and in the clone that it makes to install from git.
// It is JavaScript because it may start with no dependencies there.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

// For a global install from git, npm's nested install inherits global mode: it installs nothing into the clone, and
// links the clone, which it is about to delete, into the global folder.
const isGlobalGitInstall = process.env.npm_config_global === 'true' && /[\\/]git-clone[^\\/]*$/.test(process.cwd());

if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --global=false --location=project --ignore-scripts --include=dev', { stdio: ['ignore', 2, 2] });
}
execSync(`"${process.execPath}" node_modules/tsx/dist/cli.mjs tools/build/main.ts`, { stdio: ['ignore', 2, 2] });

if (isGlobalGitInstall) {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'salt-lint');
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(link) === realpathSync('.')) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
