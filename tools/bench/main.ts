import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, InvalidArgumentError, program } from 'commander';
import { benchCloud, benchStartUp } from './cloud.ts';
import { benchCoverage } from './coverage.ts';
import { benchEditor } from './editor.ts';
import { benchIds } from './ids.ts';
import type { Benchmark, BenchmarkContext } from './measure.ts';
import { benchScaling } from './scaling.ts';
import { benchStates } from './states.ts';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  'start-up': benchStartUp,
  cloud: benchCloud,
  states: benchStates,
  scaling: benchScaling,
  ids: benchIds,
  coverage: benchCoverage,
  editor: benchEditor,
};

type Options = Omit<BenchmarkContext, 'scratch'>;

await program
  .name('npm run bench --')
  .addArgument(new Argument('[NAME...]', 'the benchmarks to run (default: all)').choices(Object.keys(BENCHMARKS)))
  .option('--script <file>', 'a bootstrap-salt.sh to measure coverage on', absolute)
  .option('--tree <folder>', 'a real state tree, to lint beside the Python salt-lint', absolute)
  .option('--peer <program>', 'the path of the Python salt-lint', absolute)
  .option('--files <count>', "the size of the editor's tree", wholeNumber, 2000)
  .option('--edits <count>', "how many edits to watch the language server's memory over", wholeNumber, 1000)
  .action(async (names: string[], options: Options) => {
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? 'unknown CPU'}\n`);
    for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
      if (names.length === 0 || names.includes(name)) {
        await run(benchmark, options);
      }
    }
  })
  .parseAsync();

function absolute(path: string): string {
  return resolve(path);
}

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
