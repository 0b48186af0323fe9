import { execSync } from 'node:child_process';

/** The end-to-end tests run the bundle, so it must be that of the sources as they are now. */
export function setup() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
