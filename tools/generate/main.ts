import { runGenerator } from './command.ts';
import { curated } from './curated.ts';
import { generate } from './generate.ts';

runGenerator(
  'tsx tools/generate/main.ts',
  "Extracts releases, cloud drivers and option names from Salt's git history.",
  (repositories) =>
    generate(repositories, curated, (version) => {
      if (process.stderr.isTTY) process.stderr.write(`Reading ${version.padEnd(12)}\r`);
    }),
);
