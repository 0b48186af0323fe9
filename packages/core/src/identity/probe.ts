import { FILE_FACTS, ID_SETTINGS } from './host.ts';
import { INVENTORY_FORMAT } from './inventory/read-host.ts';

/**
 * The script that collects one host's facts, for Python 2.7 and 3. It must not hold a backslash followed by `n`, which
 * `cmd.run` turns into a line break on its way to the standard input.
 */
export function probeScript(): string {
  return String.raw`#!/usr/bin/env python3
# Prints, as one line of JSON, the facts from which Salt derives this host's minion ID. It changes nothing.
# Written by salt-lint. Run it as root with the minion's own Python (2.7 or 3), on the master or over ssh:
#
#   salt '*' cmd.run '"{{ grains.pythonexecutable }}" -' / "$(salt-lint probe)" template=jinja --out=json > fleet.json
#   salt-lint probe | ssh HOST sudo python3 - > fleet/HOST.json
#
# An argument names the minion's configuration folder, if that is not the usual one.
import sys

sys.dont_write_bytecode = True
# A script that comes from the standard input would otherwise import from the working directory.
sys.path = [entry for entry in sys.path if entry]

import errno
import glob
import json
import os
import re
import socket
import subprocess

SETTINGS = ${JSON.stringify(ID_SETTINGS)}
FILES = ${JSON.stringify(FILE_FACTS)}
WINDOWS = sys.platform.startswith("win")
NEWLINE = chr(10)
unreadable = []


def read(path):
    try:
        with open(path, "rb") as stream:
            return stream.read()
    except (IOError, OSError) as error:
        if error.errno not in (errno.ENOENT, errno.ENOTDIR, errno.EISDIR):
            unreadable.append(path)
        return None


def from_salt(module, get):
    """Asks the installed Salt, if this Python has one."""
    try:
        __import__(module)
        return get(sys.modules[module])
    except (Exception, SystemExit):
        return None


def usual_config_dir():
    if WINDOWS:
        folders = [os.path.join(os.environ.get("ProgramData", ""), "Salt Project", "Salt", "conf"), r"C:\salt\conf"]
    else:
        folders = ["/etc/salt", "/usr/local/etc/salt", "/usr/pkg/etc/salt", "/opt/local/etc/salt"]
    existing = [folder for folder in folders if os.path.isdir(folder)]
    return from_salt("salt.syspaths", lambda paths: paths.CONFIG_DIR) or (existing or folders)[0]


def load(text):
    """The data in a piece of YAML; None if it is invalid, and False if this Python cannot tell."""
    try:
        import yaml
    except ImportError:
        return False
    try:
        return yaml.safe_load(text) or {}
    except Exception:
        return None


def top_level(path):
    """Each top-level key of a file, with the text after its colon, since YAML would change what was typed."""
    text = (read(path) or b"").decode("utf-8-sig", "replace")
    data = load(text)
    if data is None:
        return {}
    if text.lstrip().startswith("{"):
        try:
            return dict((key, json.dumps(value, default=str)) for key, value in (data or json.loads(text)).items())
        except ValueError:
            return {}
    found, key = {}, None
    for line in text.splitlines():
        match = re.match(r"""["']?([\w.-]+)["']?\s*:(?:\s+(.*)|$)""", line)
        if match:
            key = match.group(1)
            found[key] = match.group(2) or ""
        elif key and re.match(r"\s+[^\s#]|- ", line):
            found[key] += NEWLINE + line
        elif re.match(r"[^\s#]", line):
            key = None
    for key in set(found) & set(data or ()):
        if re.match(r"[&*]", found[key]):
            found[key] = json.dumps(data[key], default=str)
    return dict((key, without_comment(value)) for key, value in found.items())


def without_comment(value):
    keep_quoted = lambda match: match.group(1) or ""
    return re.sub(r"""(?m)((?:^|(?<=\s))(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*""", keep_quoted, value).rstrip()


def paths_in(value):
    quoted_or_plain = r""""([^"]*)"|'([^']*)'|([^\s,\[\]-](?:[^\s,\[\]]|\[[^\]]*\])*)"""
    return ["".join(groups).replace(2 * chr(92), chr(92)) for groups in re.findall(quoted_or_plain, value)]


def included(patterns, origin, trail):
    settings = {}
    for pattern in paths_in(patterns):
        for path in sorted(glob.glob(os.path.join(os.path.dirname(origin), os.path.expanduser(pattern)))):
            if path not in trail and len(trail) < 20:
                own = top_level(path)
                own.update(included(own.get("include", ""), path, trail + [path]))
                settings.update(own)
    return settings


def minion_settings(folder):
    if os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK):
        unreadable.append(folder)
    main = os.path.join(folder, "minion")
    settings = top_level(main)
    for patterns in [settings.get("default_include", "minion.d/*.conf"), settings.get("include", "")]:
        settings.update(included(patterns, main, [main]))
    return settings


def cache_path(settings, folder):
    """The cache follows root_dir and the built-in configuration folder, wherever the settings came from."""
    root = paths_in(settings.get("root_dir", "")) if not WINDOWS else []
    if not root:
        return os.path.join(folder, "minion_id")
    return os.path.join(root[0], usual_config_dir().lstrip("/"), "minion_id")


def canonical_name(name, family):
    try:
        return socket.getaddrinfo(name, None, family, socket.SOCK_STREAM, 0, socket.AI_CANONNAME)[0][3] or None
    except (socket.error, UnicodeError):
        return None


def addresses():
    found = from_salt("salt.utils.network", lambda network: network.ip_addrs(include_loopback=True))
    if found:
        return list(found)
    path = os.environ.get("PATH", "") + os.pathsep + os.pathsep.join(["/sbin", "/usr/sbin"])
    for command in [] if WINDOWS else [["ip", "addr"], ["ifconfig", "-a"]]:
        try:
            child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env={"PATH": path})
        except OSError:
            continue
        return re.findall(r"inet (?:addr:)?(\d+\.\d+\.\d+\.\d+)", child.communicate()[0].decode("ascii", "replace"))
    table = read("/proc/net/fib_trie")
    if table is not None:
        return sorted(set(re.findall(r"([\d.]+)\s+/32 host LOCAL", table.decode("ascii", "replace"))))
    try:
        return socket.gethostbyname_ex(socket.gethostname())[2]
    except socket.error:
        return []


def main():
    folder = os.path.abspath(sys.argv[1]) if len(sys.argv) > 1 else usual_config_dir()
    settings = minion_settings(folder)
    config = dict((key, settings[key]) for key in SETTINGS if key in settings)
    # The arguments of id_function may hold a secret, and its name is all that matters.
    called = re.match(r"""[\s{]*["']?([\w.]+)["']?\s*:""", config.get("id_function", ""))
    if called:
        config["id_function"] = called.group(1)
    hostname = socket.gethostname()
    system = "windows" if WINDOWS else "sunos" if sys.platform.startswith("sunos") else "other"
    facts = {
        "format": ${INVENTORY_FORMAT},
        "saltVersion": from_salt("salt.version", lambda version: version.__version__),
        "configDir": folder,
        "os": "linux" if sys.platform.startswith("linux") else system,
        "hostname": hostname,
        "fqdn": socket.getfqdn(),
        "canonicalName": canonical_name(hostname, socket.AF_UNSPEC),
        "localhostCanonicalName": canonical_name("localhost", socket.AF_INET),
        "addresses": addresses(),
        "config": config,
        "notUtf8": [],
    }
    # Only a Python that has Salt is known to be the minion's.
    facts["python"] = sys.version_info[0] if facts["saltVersion"] else None
    paths = {"etcHostname": "/etc/hostname", "etcNodename": "/etc/nodename", "etcHosts": "/etc/hosts"}
    if WINDOWS:
        paths = {"etcHosts": os.path.join(os.environ.get("WINDIR", ""), "system32", "drivers", "etc", "hosts")}
    paths["idCache"] = cache_path(settings, folder)
    for name in FILES:
        content = read(paths[name]) if name in paths else None
        facts[name] = None if content is None else content.decode("utf-8", "replace")
        if content and facts[name].encode("utf-8") != content:
            facts["notUtf8"].append(name)
    facts["unreadable"] = unreadable
    print(json.dumps(facts, sort_keys=True))


main()`;
}
