import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { EditorClient } from './editor-client.ts';
import { duration, median, saltLintJob, timeSideBySide, writeTree, type Benchmark, type Result } from './measure.ts';
import { SAMPLES, stateTree } from './state-tree.ts';

const ROUNDS = 20;
const MAX_SHARE = 0.05;
const MAX_GROWTH = 0.05;
/** Caches fill during the first edits, which is no leak. */
const WARM_UP_EDITS = 60;

/** A slip that is typed and mended in turn, so that each edit has to change the diagnostics of `shownIn`. */
interface Slip {
  readonly name: string;
  readonly path: string;
  readonly right: string;
  readonly wrong: string;
  readonly shownIn: string;
  readonly rule: string;
}

const SLIPS: readonly Slip[] = [
  {
    name: 'a state',
    path: SAMPLES.state,
    right: 'file.managed',
    wrong: 'file.manged',
    shownIn: SAMPLES.state,
    rule: 'state/unknown-function',
  },
  {
    name: 'an imported map.jinja',
    path: SAMPLES.map,
    right: 'set app1 =',
    wrong: 'set app_1 =',
    shownIn: SAMPLES.state,
    rule: 'jinja/missing-import',
  },
  {
    name: 'a provider',
    path: SAMPLES.provider,
    right: 'aws:',
    wrong: 'amazon:',
    shownIn: SAMPLES.profiles,
    rule: 'cloud/unknown-provider',
  },
];

export const benchEditor: Benchmark = async ({ scratch, files: size, edits }) => {
  const files = stateTree(size);
  const root = writeTree(join(scratch, 'tree'), files);
  const [cold] = timeSideBySide([saltLintJob(['--no-shellcheck'], root)], 3);
  const tree = `${Object.keys(files).length.toLocaleString('en')} files`;
  const client = new EditorClient(root, scratch);
  try {
    await client.initialize();
    for (const path of Object.values(SAMPLES)) await client.write(path, files[path] ?? '');
    await client.until('first diagnostics', () => Object.values(SAMPLES).every((path) => client.rulesIn(path)));
    const typist = new Typist(client, files);
    const results: Result[] = [];
    for (const slip of SLIPS) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        times.push(await typist.toggle(slip));
        // The other open documents are checked next, which is no part of the following edit.
        await pause(median(times) * 1000 * Object.keys(SAMPLES).length);
      }
      const time = median(times);
      results.push({
        name: `${tree}, diagnostics after an edit to ${slip.name}`,
        measured: `${duration(time)}, ${((100 * time) / cold).toFixed(1)}% of a cold run (${duration(cold)})`,
        goal: `at most ${100 * MAX_SHARE}%`,
        met: time <= cold * MAX_SHARE,
      });
    }
    return [...results, await memoryOver(edits, typist, client)];
  } finally {
    client.stop();
  }
};

async function memoryOver(edits: number, typist: Typist, client: EditorClient): Promise<Result> {
  await typist.work(Math.min(edits, WARM_UP_EDITS));
  const before = await client.heapMegabytes();
  await typist.work(edits);
  const after = await client.heapMegabytes();
  return {
    name: `heap after ${edits.toLocaleString('en')} more edits`,
    measured: `${after.toFixed(1)} MB, from ${before.toFixed(1)} MB`,
    goal: `at most ${100 * MAX_GROWTH}% more`,
    met: after <= before * (1 + MAX_GROWTH),
  };
}

class Typist {
  private count = 0;
  private readonly made = new Set<Slip>();

  constructor(
    private readonly client: EditorClient,
    private readonly files: Readonly<Record<string, string>>,
  ) {}

  /** The seconds from the edit until both the edited document and the one that shows the slip are up to date. */
  async toggle(slip: Slip): Promise<number> {
    const { path, right, wrong, shownIn, rule } = slip;
    const isWrong = !this.made.delete(slip);
    if (isWrong) this.made.add(slip);
    // No text comes twice, so nothing can be answered from an earlier edit.
    const text = `${(this.files[path] ?? '').replace(right, isWrong ? wrong : right)}# edit ${++this.count}\n`;
    const start = performance.now();
    await this.client.write(path, text);
    await this.client.until(
      `change of ${rule} in ${shownIn}`,
      () => this.client.rulesIn(path) !== undefined && this.client.rulesIn(shownIn)?.includes(rule) === isWrong,
    );
    return (performance.now() - start) / 1000;
  }

  /** Makes and mends each slip in turn. */
  async work(edits: number): Promise<void> {
    for (let done = 0; done < edits; done += 2) {
      const slip = SLIPS[(done / 2) % SLIPS.length];
      for (const each of slip ? [slip, slip] : []) await this.toggle(each);
    }
  }
}
