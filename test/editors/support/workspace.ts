import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../support/command.ts';

/** Stands in for ShellCheck, and says in its one comment which program it is. Answers are cached by version. */
function fakeShellCheck(name, version) {
  const comment = { file: '-', line: 3, endLine: 3, column: 1, endColumn: 4, level: 'warning', code: 2034, fix: null };
  return `#!/bin/sh
touch "$0.ran"
if [ "$1" = --version ]; then echo 'version: ${version}'; exit; fi
cat >/dev/null
echo '${JSON.stringify({ comments: [{ ...comment, message: `Seen by ${name}` }] })}'
exit 1
`;
}

/** Makes a tree from the examples, whose settings name a ShellCheck of their own. Another is in `home`/bin. */
export function makeWorkspace(home) {
  const folder = join(home, 'my infra');
  const ownShellCheck = join(home, 'elsewhere', 'shellcheck');
  const write = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
  };
  cpSync(join(ROOT, 'examples/cloud'), folder, { recursive: true });
  cpSync(join(ROOT, 'examples/states'), folder, { recursive: true });
  cpSync(join(ROOT, 'examples/bootstrap/toy.sh'), join(folder, 'bootstrap-salt.sh'));
  write(join(folder, 'nginx/site.conf'), 'server {\n  listen: [80;\n}\n');
  write(join(folder, 'nginx/hosts.map'), 'old.example.com: "new;\n');
  write(join(folder, '.vscode/settings.json'), JSON.stringify({ 'saltLint.shellcheck.path': ownShellCheck }));
  write(ownShellCheck, fakeShellCheck('the ShellCheck of the workspace', '0.10.0'));
  write(join(home, 'bin', 'shellcheck'), fakeShellCheck('the ShellCheck on PATH', '0.9.0'));
  return { folder, ownShellCheck };
}
