import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { benchCloud, benchStartUp } from './cloud.ts';
import { benchCoverage } from './coverage.ts';
import { benchEditor } from './editor.ts';
import { benchIds } from './ids.ts';
import type { Benchmark, BenchmarkContext } from './measure.ts';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  'start-up': benchStartUp,
  cloud: benchCloud,
  ids: benchIds,
  coverage: benchCoverage,
  editor: benchEditor,
};

type Options = Omit<BenchmarkContext, 'scratch'>;

await program
  .name('npm run bench --')
  .addArgument(new Argument('[NAME...]', 'the benchmarks to run (default: all)').choices(Object.keys(BENCHMARKS)))
  .option('--script <file>', 'a bootstrap-salt.sh to measure coverage on')
  .option('--files <count>', "the size of the editor's tree", wholeNumber, 2000)
  .option('--edits <count>', "how many edits to watch the language server's memory over", wholeNumber, 1000)
  .action(async (names: string[], { script, ...sizes }: Options) => {
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? 'unknown CPU'}\n`);
    for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
      if (names.length === 0 || names.includes(name)) {
        await run(benchmark, { ...sizes, script: script && resolve(script) });
      }
    }
  })
  .parseAsync();

function wholeNumber(written: string): number {
  if (!/^[1-9]\d*$/.test(written)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(written);
}

async function run(benchmark: Benchmark, options: Options): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'salt-lint-bench-'));
  try {
    for (const { name, measured, goal, met } of await benchmark({ ...options, scratch })) {
      console.log(`${met === undefined ? 'skip' : met ? 'ok  ' : 'MISS'}  ${name}: ${measured} (goal: ${goal})`);
      if (met === false) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
