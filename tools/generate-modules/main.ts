import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import releases from '../../packages/core/data/generated/releases.json' with { type: 'json' };
import { knowsModulesOf } from '../../packages/core/src/knowledge/module-records.ts';
import { InputError } from '../generate/input-error.ts';
import { generate } from './generate.ts';

const dataFolder = fileURLToPath(new URL('../../packages/core/data/generated', import.meta.url));

const command = new Command('tsx tools/generate-modules/main.ts')
  .description("Extracts Salt's modules, functions, imports and options, for the releases in generated/releases.json.")
  .argument('<SALT_GIT_DIR...>', 'full clones of Salt, bare or not; later ones supply releases that earlier ones lack')
  .option('--out <folder>', 'where to write the data files, instead of packages/core/data/generated')
  .showHelpAfterError()
  .parse();
const { out = dataFolder } = command.opts<{ out?: string }>();

try {
  const files = generate(
    command.args,
    releases.sources.filter(({ version }) => knowsModulesOf(version)),
  );
  mkdirSync(out, { recursive: true });
  for (const [file, text] of files) writeFileSync(join(out, file), text);
  console.error(`Wrote ${[...files.keys()].join(', ')} to ${out}`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
