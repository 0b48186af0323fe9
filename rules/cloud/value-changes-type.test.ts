import { testRule, withProfiles } from '../testing.ts';
import rule from './value-changes-type.ts';

const grain = (line) => withProfiles(`web:\n  provider: metal\n  grains:\n    ${line}\n`);
const changes = (line, message) => ({
  files: grain(line),
  fixed: { 'cloud.profiles': grain(line.replace(/: (.*)/, ": '$1'"))['cloud.profiles'] },
  findings: [{ at: 'cloud.profiles:4', message }],
});

testRule(rule, {
  valid: {
    'quoted values': { files: grain("a: ['22:22', '0755', '18.10']") },
    'amounts and flags': { files: grain('price: 1.50\n    a: 0.10\n    b: 1.0\n    backup: no') },
    'a MAC address that starts with 0': { files: grain('mac: 00:50:56:12:34:56') },
    'a value that has the wrong type anyway': { files: withProfiles('web:\n  provider: aws\n  tag:\n    a: 18.10\n') },
  },
  invalid: {
    'base 60': changes('ports: 22:22', 'grains.ports: 22:22 as the number 1342'),
    'a leading zero': changes('rack: 0042', 'the number 42'),
    'a trailing zero': changes('release: 18.10', 'the number 18.1'),
    'a country': changes('country: no', 'the boolean False'),
    'a secret, without its value': changes('password: 012345', 'reads grains.password as a number'),
  },
});
