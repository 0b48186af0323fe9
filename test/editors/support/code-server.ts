import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findProgram } from './programs.ts';

const QUIET = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'files.autoSave': 'off',
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.reduceMotion': 'on',
  'workbench.hover.delay': 600_000,
  'editor.stickyScroll.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.acceptSuggestionOnEnter': 'off',
  'editor.minimap.enabled': false,
  'editor.wordBasedSuggestions': 'off',
  'breadcrumbs.enabled': false,
};
const FLAGS = [
  ...['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--ignore-last-opened'],
  ...['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--disable-getting-started-override'],
];

/** Installs the extension in a new profile under `home`, and serves it. Programs in `home`/bin come first on PATH. */
export function startCodeServer(home, vsix) {
  const program = findProgram('code-server', 'CODE_SERVER');
  const data = join(home, 'data');
  const folders = ['--user-data-dir', data, '--extensions-dir', join(home, 'extensions')];
  // conda-forge's launcher runs whichever node it finds, and the editor needs the one beside it.
  const PATH = [join(home, 'bin'), dirname(program), process.env.PATH].join(delimiter);
  // Without VSCODE_CLI, extensions would get the PATH of a login shell.
  const env = { PATH, HOME: home, VSCODE_CLI: '1', EXTENSIONS_GALLERY: '{}' };
  mkdirSync(join(data, 'User'), { recursive: true });
  writeFileSync(join(data, 'User', 'settings.json'), JSON.stringify(QUIET));
  execFileSync(program, [...folders, '--install-extension', vsix], { env });

  // In a process group of its own, since the launcher has children.
  const child = spawn(program, [...folders, ...FLAGS], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const exit = once(child, 'exit');
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  process.once('exit', kill);
  let output = '';
  const url = new Promise((resolve, reject) => {
    const listen = (text) => {
      output += text;
      const address = /listening on (http:\/\/[\d.:]+)\//.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    exit.then(() => reject(new Error(`code-server ended:\n${output}`)), reject);
  });
  return {
    url,
    /** Only these say why an extension or its server died. */
    logs: () =>
      readdirSync(join(data, 'logs'), { recursive: true })
        .filter((path) => /(?:remoteexthost|salt-lint)\.log$/.test(path))
        .map((path) => `${path}\n${readFileSync(join(data, 'logs', path), 'utf8').slice(-3000)}`)
        .join('\n'),
    async stop() {
      kill();
      await exit;
    },
  };
}
