import { basename } from '../workspace/paths.ts';

/** The dialects that ShellCheck tells apart. */
export type ShellDialect = 'sh' | 'bash' | 'dash' | 'ksh';

const SHELL_NAME = /\.(?:sh|bash)(?:\.(?:j2|jinja2?|tmpl|tpl|template))?$/;
const BOOTSTRAP_NAME = /^bootstrap-salt\.sh(?:\.(?:j2|jinja2?|tmpl|tpl|template))?$/;
const SHEBANG = /^#![ \t]*(?:\S*\/)?(?:env[ \t]+(?:-\S+[ \t]+)*)?(?:\S*\/)?(\S+)/;
const SHELLS = new Map<string, ShellDialect>([
  ['sh', 'sh'],
  ['ash', 'dash'],
  ['dash', 'dash'],
  ['bash', 'bash'],
  ['ksh', 'ksh'],
]);
/** A directive may also name these, which older releases of ShellCheck do not take for `--shell`. */
const RELATED_SHELLS = new Map<string, ShellDialect>([
  ['busybox', 'dash'],
  ['bats', 'bash'],
  ['ksh88', 'ksh'],
  ['ksh93', 'ksh'],
  ['oksh', 'ksh'],
]);
/** Any two make a copy, so a fork may drop one. `__ScriptVersion` alone comes from an editor's script template. */
const BOOTSTRAP_MARKS = [
  /^__ScriptVersion=/m,
  /^__ScriptName=["']?bootstrap-salt/m,
  /^[ \t]*DEPS_INSTALL_FUNC=/m,
  /^[ \t]*INSTALL_FUNC_NAMES=/m,
  /^[ \t]*DISTRO_NAME_L=/m,
];

export function hasShellName(path: string): boolean {
  return SHELL_NAME.test(path);
}

export function hasBootstrapName(path: string): boolean {
  return BOOTSTRAP_NAME.test(basename(path));
}

export function isInDeployFolder(path: string): boolean {
  return path.includes('/cloud.deploy.d/');
}

/** Undefined for another language. With no `#!` line a script is run by the calling shell, which may be any. */
export function dialectOf(text: string): ShellDialect | undefined {
  const interpreter = SHEBANG.exec(text)?.[1];
  return interpreter === undefined || interpreter.includes('{{') ? 'sh' : SHELLS.get(interpreter);
}

/** What a `shell` directive above the first command says. ShellCheck's `--shell` would override it. */
export function declaredDialectOf(text: string): ShellDialect | undefined {
  const head = text.slice(0, /^[ \t]*[^#\s]/m.exec(text)?.index);
  const name = /^[ \t]*#[ \t]*shellcheck [^\n#]*\bshell=["']?(\w+)/m.exec(head)?.[1] ?? '';
  return SHELLS.get(name) ?? RELATED_SHELLS.get(name);
}

export function readsLikeBootstrap(text: string): boolean {
  return BOOTSTRAP_MARKS.filter((mark) => mark.test(text)).length >= 2;
}
