import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Argument, InvalidArgumentError, program } from 'commander';
import fc from 'fast-check';
import { ruleExamples, treesBelow } from './corpus.ts';
import type { Subject, Tree } from './subject.ts';
import { SUBJECTS } from './subjects.ts';

interface Options {
  readonly seconds: number;
  readonly seed: number;
  readonly corpus?: string;
}

const RUNS_AT_A_TIME = 50;

// The sources load their larger libraries with `require`, which the bundle has and a module lacks.
globalThis.require = createRequire(import.meta.url);

program
  .name('npm run fuzz --')
  .addArgument(new Argument('[NAME...]', 'what to fuzz (default: all)').choices(Object.keys(SUBJECTS)))
  .option('--seconds <count>', 'how long to spend on each', wholeNumber, 60)
  .option('--seed <number>', 'repeats an earlier run', wholeNumber, randomInt(1, 2 ** 30))
  .option('--corpus <folder>', "files to change, in place of the rules' examples")
  .action((names: string[], options: Options) => {
    const { corpus: folder } = options;
    const corpus = folder === undefined ? ruleExamples() : existsSync(folder) ? treesBelow(folder) : [];
    if (corpus.length === 0) program.error(`error: there are no text files in ${String(folder)}`);
    for (const [name, subject] of Object.entries(SUBJECTS)) {
      if (names.length === 0 || names.includes(name)) fuzz(name, subject, corpus, options);
    }
  })
  .parse();

/** The clock is read only between batches, so that it never cuts short the shrinking of a case. */
function fuzz(name: string, subject: Subject, corpus: readonly Tree[], { seconds, seed: first }: Options): void {
  const property = subject(corpus);
  const deadline = Date.now() + seconds * 1000;
  let runs = 0;
  for (let seed = first; Date.now() < deadline; seed++) {
    const result = fc.check(property, { seed, numRuns: RUNS_AT_A_TIME, plugins: [fc.unbiased()] });
    runs += result.numRuns;
    if (result.failed) {
      console.log(`FAIL  ${name}: after ${runs} runs; repeat it with --seed ${seed}`);
      console.log(JSON.stringify(result.counterexample, undefined, 2));
      console.log(result.errorInstance);
      process.exitCode = 1;
      return;
    }
  }
  console.log(`ok    ${name}: ${runs} runs from seed ${first}`);
}

function wholeNumber(written: string): number {
  if (!/^[1-9]\d*$/.test(written)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(written);
}
