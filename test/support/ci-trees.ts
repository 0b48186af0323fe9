const PROVIDERS = 'metal:\n  driver: saltify\n  key_filename: /srv/keys/rack.pem\n';

export const CLEAN = {
  '.git/HEAD': '',
  '.salt-lint': 'salt_version: 3006.9\n',
  'cloud.providers': PROVIDERS,
  'cloud.profiles': 'web:\n  provider: metal\n',
};

/** An error on line 2, and a warning with a fix on line 5. */
export const FAULTY = {
  ...CLEAN,
  'cloud.profiles': 'web:\n  provider: metl\ndb:\n  provider: metal\n  ssh_usernam: root\n',
};

export const AWKWARD_PATH = 'cloud.profiles.d/é a,b:c%41#?&<"\n.conf';

/** A path and a message with all that one format or another gives a meaning to. */
export const AWKWARD = {
  ...CLEAN,
  [AWKWARD_PATH]: 'odd:\n  provider: "]]> <&\\" ::x %0A, {0} [a](1) \\e\\x01 \\ud800 \\uffff é 😀"\n',
};
