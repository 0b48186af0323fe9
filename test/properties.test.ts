import fc from 'fast-check';
import { it } from 'vitest';
import { ruleExamples } from '../tools/fuzz/corpus.ts';
import { SUBJECTS } from '../tools/fuzz/subjects.ts';

const corpus = ruleExamples();

// `npm run fuzz` tries the same properties for longer, with other seeds.
it.each([
  ['the Jinja parser and renderer never throw, and point into the text', 'jinja', 1000],
  ['the shell parser and evaluator never throw, and point into the text', 'shell', 1000],
  ['the Python reader never throws, and points into the text', 'python', 500],
  ['the YAML parsers never throw, point into the text and agree', 'yaml', 1000],
  ['any target is decided', 'targets', 500],
  ['no rule crashes, and every finding lies in its file', 'lint', 200],
  ['fixes keep a file parseable and are idempotent', 'fixes', 200],
  ['an upgrade from a release to itself reports nothing', 'standstill', 150],
  ['findings do not depend on the order of paths or listings', 'order', 150],
])('%s', (_, name, numRuns) => {
  fc.assert(SUBJECTS[name](corpus), { seed: 1, numRuns, plugins: [fc.unbiased()] });
});
