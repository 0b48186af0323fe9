import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { benchCloud, benchStartUp } from './cloud.ts';
import { benchCoverage } from './coverage.ts';
import { benchEditor } from './editor.ts';
import { benchIds } from './ids.ts';
import type { Benchmark } from './measure.ts';

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  'start-up': benchStartUp,
  cloud: benchCloud,
  ids: benchIds,
  coverage: benchCoverage,
  editor: benchEditor,
};

program
  .name('npm run bench --')
  .addArgument(new Argument('[NAME...]', 'the benchmarks to run (default: all)').choices(Object.keys(BENCHMARKS)))
  .option('--script <file>', 'a bootstrap-salt.sh to measure coverage on')
  .action((names: string[], { script }: { script?: string }) => {
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? 'unknown CPU'}\n`);
    for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
      if (names.length === 0 || names.includes(name)) run(benchmark, script && resolve(script));
    }
  })
  .parse();

function run(benchmark: Benchmark, script: string | undefined): void {
  const scratch = mkdtempSync(join(tmpdir(), 'salt-lint-bench-'));
  try {
    for (const { name, measured, goal, met } of benchmark({ scratch, script })) {
      console.log(`${met === undefined ? 'skip' : met ? 'ok  ' : 'MISS'}  ${name}: ${measured} (goal: ${goal})`);
      if (met === false) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
