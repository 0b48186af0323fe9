import type { Rule } from '@salt-lint/core';
import badProviderOverride from './bad-provider-override.ts';
import badRequires from './bad-requires.ts';
import duplicateHost from './duplicate-host.ts';
import include from './include.ts';
import invalidHostName from './invalid-host-name.ts';
import malformedEntry from './malformed-entry.ts';
import misindentedOverrides from './misindented-overrides.ts';
import secondMaster from './second-master.ts';
import unknownProfile from './unknown-profile.ts';

export const mapRules: readonly Rule[] = [
  badProviderOverride,
  badRequires,
  duplicateHost,
  include,
  invalidHostName,
  malformedEntry,
  misindentedOverrides,
  secondMaster,
  unknownProfile,
];
