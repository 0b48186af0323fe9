import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KnownBootstrap } from '../../../packages/core/src/bootstrap/facts.ts';
import { builtInPlatforms } from '../../../packages/core/src/knowledge/platforms.ts';
import { BootstrapScript } from '../../../packages/core/src/bootstrap/script.ts';
import { SourceFile } from '../../../packages/core/src/source/source-file.ts';
import { deriveFacts } from './table.ts';

const TOY = readFileSync(new URL('../../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const facts = deriveFacts([
  { version: '2014.1.0', text: TOY.replace('2023.01.01', '2014.01.01') },
  { version: '3005', text: TOY },
  { version: '3006.0', text: `${TOY}# Another copy\n` },
]);

it('keeps scripts that behave alike once, and none from before 2016', () => {
  expect(facts.scripts).toMatchObject([{ releases: '>=3005', exitingFlags: 'h', conflicts: ['N/M'] }]);
});

it('does not take a flag for one that only exits, if another remedies it', () => {
  const text = TOY.replace('refuse "that leaves nothing to do"', 'exit 0');
  expect(deriveFacts([{ version: '3005', text }]).scripts).toMatchObject([{ exitingFlags: 'h', conflicts: ['N/M'] }]);
});

it('keeps none of what the script says', () => {
  expect(JSON.stringify(facts)).not.toMatch(/no such|nothing to do|\^\(/);
});

it('decides most requests, and each as the script does', () => {
  const known = new KnownBootstrap(facts.scripts[0], facts);
  const script = new BootstrapScript(new SourceFile('/toy.sh', TOY));
  const flags = fc.subarray(['-b', '-P', '-MN', '-N', '-i a', '-x python3', '-x python2'], { maxLength: 2 });
  const type = fc.constantFrom('', 'stable', 'stable', 'git', 'daily', '-h', '-z');
  const version = fc.constantFrom(
    '',
    '',
    'latest',
    '3006',
    '3006.12',
    '3005.1',
    'v3006',
    'next',
    '3006.x',
    '-P',
    'a b',
  );
  const requests = fc.tuple(flags, type, version, fc.constantFrom(...builtInPlatforms()));
  const answers = fc.sample(requests, { seed: 7, numRuns: 400 }).map(([given, name, number, platform]) => {
    const args = [...given, name, number].join(' ').split(' ').filter(Boolean);
    return [known, script].map((each) => {
      const { outcome, install, deps } = each.decide(args, platform);
      return outcome === 'dispatches' ? { args, outcome, install, deps } : { args, outcome };
    });
  });
  const decided = answers.filter(([{ outcome }]) => outcome !== 'unknown');
  expect(decided.length).toBeGreaterThan(340);
  expect(decided.map(([fromFacts]) => fromFacts)).toEqual(decided.map(([, fromText]) => fromText));
});
