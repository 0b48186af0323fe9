import releases from '../../packages/core/data/generated/releases.json' with { type: 'json' };
import { knowsModulesOf } from '../../packages/core/src/knowledge/module-records.ts';
import { runGenerator } from '../generate/command.ts';
import { generate } from './generate.ts';

const sources = releases.sources.filter(({ version }) => knowsModulesOf(version));

runGenerator(
  'tsx tools/generate-modules/main.ts',
  "Extracts Salt's modules, functions, imports and options, for the releases in generated/releases.json.",
  (repositories) => generate(repositories, sources),
);
