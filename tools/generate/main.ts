import { runGenerator } from './command.ts';
import { curated } from './curated.ts';
import { generate } from './generate.ts';
import { recordedReleases } from './recorded-releases.ts';

runGenerator(
  'tsx tools/generate/main.ts',
  "Extracts releases, cloud drivers and option names from Salt's git history.",
  (repositories, outFolder) =>
    generate(repositories, curated, recordedReleases(outFolder), (version) => {
      if (process.stderr.isTTY) process.stderr.write(`Reading ${version.padEnd(12)}\r`);
    }),
);
