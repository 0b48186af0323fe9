import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { InputError } from './input-error.ts';

const dataFolder = fileURLToPath(new URL('../../packages/core/data/generated', import.meta.url));

/** The command line of a generator. `generate` gives the text of each file by its name. */
export function runGenerator(
  name: string,
  description: string,
  generate: (repositories: string[], outFolder: string) => ReadonlyMap<string, string>,
): void {
  const command = new Command(name)
    .description(description)
    .argument(
      '<SALT_GIT_DIR...>',
      'full clones of Salt, bare or not; later ones supply releases that earlier ones lack',
    )
    .option('--out <folder>', 'where to write the data files, instead of packages/core/data/generated')
    .showHelpAfterError()
    .parse();
  const { out = dataFolder } = command.opts<{ out?: string }>();

  try {
    const files = generate(command.args, out);
    mkdirSync(out, { recursive: true });
    for (const [file, text] of files) writeFileSync(join(out, file), text);
    console.error(`Wrote ${[...files.keys()].join(', ')} to ${out}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
