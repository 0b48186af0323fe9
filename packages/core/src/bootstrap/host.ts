import type { CommandResult, Dialect, Host, HostFile } from '../syntax/shell/evaluate/index.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import type { Platform } from '../knowledge/platforms.ts';

const RELEASE_FILE = /(?:release|version)$/;
const DIRECTORIES = ['/', '/etc', '/root', '/tmp', '/usr', '/usr/bin', '/var', '/var/tmp', '/opt', '/proc'];
/** Nothing is in these on a fresh Linux machine. */
const NEVER_THERE = /^\/(?:tmp\/|root\/[^/.][^/]*$|var\/tmp\/|usr\/xpg4\/|usr\/bin\/kstat$)/;
const DPKG_ARCHITECTURES: Readonly<Record<string, string>> = { x86_64: 'amd64', aarch64: 'arm64', armv7l: 'armhf' };
/** The families that have each tool. */
const PACKAGE_TOOLS = new Map<string, readonly string[]>([
  ['dpkg', ['debian']],
  ['apt-get', ['debian']],
  ['rpm', ['rhel', 'fedora', 'amazon', 'suse', 'photon']],
  ['yum', ['rhel', 'fedora', 'amazon', 'photon']],
  ['zypper', ['suse']],
  ['pacman', ['arch']],
  ['apk', ['alpine']],
  ['systemctl', ['debian', 'rhel', 'fedora', 'amazon', 'suse', 'photon', 'arch']],
]);

const prints = (text: string | undefined): CommandResult => ({ status: 0, output: text && `${text}\n` });

/** Without an architecture, the host is any machine of that system. */
export type PlatformOrSystem = Pick<Platform, 'family' | 'host' | 'isUsers'> & { readonly architecture?: string };

/** A fresh machine of one platform, with root running the script and no terminal. */
export class PlatformHost implements Host {
  readonly environment = {
    PATH: '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin',
    HOME: '/root',
    PWD: '/root',
    USER: 'root',
    LOGNAME: 'root',
  };
  /** Whether the script has asked anything that tells one platform from another. */
  wasIdentified = false;

  /** @param prepared What the caller of the script has seen to, by path. */
  constructor(
    private readonly platform: PlatformOrSystem,
    readonly dialect: Dialect,
    private readonly prepared: ReadonlyMap<string, HostFile | 'absent'>,
  ) {}

  file(path: string): HostFile | 'absent' | undefined {
    const { files, symlinks } = this.platform.host();
    const link = symlinks[path];
    const text = files[path] ?? (link === undefined ? undefined : files[join(dirname(path), link)]);
    if (text !== undefined || (RELEASE_FILE.test(path) && dirname(path) === '/etc')) {
      this.wasIdentified = true;
      return text === undefined ? 'absent' : { kind: 'file', text, isLink: link !== undefined };
    }
    if (DIRECTORIES.includes(path.replace(/(.)\/$/, '$1'))) return { kind: 'directory' };
    if (path === '/proc/cpuinfo') return { kind: 'file' };
    return this.prepared.get(path) ?? (NEVER_THERE.test(path) ? 'absent' : undefined);
  }

  list(directory: string, pattern: string): string[] | undefined {
    if (!/^\/etc\/?$/.test(directory) || !RELEASE_FILE.test(pattern)) return undefined;
    this.wasIdentified = true;
    const { files, symlinks } = this.platform.host();
    return Object.keys({ ...files, ...symlinks })
      .filter((path) => dirname(path) === '/etc')
      .map(basename);
  }

  hasCommand(name: string): boolean | undefined {
    const { family, host, isUsers } = this.platform;
    if (name === 'lsb_release') {
      this.wasIdentified = true;
      return host().lsbRelease !== undefined;
    }
    const families = PACKAGE_TOOLS.get(name);
    // Scripts ask about systemd before they read their arguments, and nothing before dispatch follows from it.
    if (families && name !== 'systemctl') this.wasIdentified = true;
    if (families) return families.includes(family) || (isUsers ? undefined : false);
    if (['uname', 'whoami', 'id'].includes(name)) return true;
    // Programs are hardly ever named like the functions that a script looks up.
    return name.includes('_') && !name.includes('/') ? false : undefined;
  }

  run(name: string, args: readonly string[]): CommandResult | undefined {
    const { architecture } = this.platform;
    if (name === 'lsb_release') return this.lsbRelease(args);
    switch ([name, ...args].join(' ')) {
      case 'uname':
      case 'uname -s':
        return prints('Linux');
      case 'uname -r':
        return { status: 0, output: undefined };
      case 'whoami':
      case 'id -un':
        return prints('root');
      case 'id -u':
        return prints('0');
      case 'ps -a -o pid,args':
        // It lists only processes that have a terminal.
        return prints('  PID COMMAND');
      case 'tput colors':
        return { status: 2, output: '' };
      case 'uname -m':
        this.wasIdentified = true;
        return prints(architecture);
      case 'dpkg --print-architecture':
        return prints(DPKG_ARCHITECTURES[architecture ?? ''] ?? architecture);
      default:
        return undefined;
    }
  }

  private lsbRelease(args: readonly string[]): CommandResult {
    const flags = args.join('').replaceAll('-', '');
    const field = ({ i: 'id', r: 'release', d: 'description' } as const)[flags.replace('s', '')];
    const text = flags.length === 2 && field ? this.platform.host().lsbRelease?.[field] : undefined;
    return text === undefined ? { status: 0, output: undefined } : prints(text);
  }
}
