import { knowsModulesOf } from '../../packages/core/src/knowledge/module-records.ts';
import { runGenerator } from '../generate/command.ts';
import { InputError } from '../generate/input-error.ts';
import { recordedReleases } from '../generate/recorded-releases.ts';
import { generate } from './generate.ts';

runGenerator(
  'tsx tools/generate-modules/main.ts',
  "Extracts Salt's modules, functions, imports and options, for the releases that the first generator wrote.",
  (repositories, outFolder) => {
    const releases = recordedReleases(outFolder).filter(({ version }) => knowsModulesOf(version));
    if (releases.length === 0) throw new InputError(`${outFolder} lists no releases: run "npm run generate" first`);
    return generate(repositories, releases);
  },
);
