import { spawnSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ruleExamples } from '../fuzz/corpus.ts';

/** A run on examples, with no release named, compiles the functions that most runs of its kind need. */
export async function saveCodeCaches(root: string, command: string): Promise<void> {
  await train(command, async (tree) => {
    const filter = (path: string): boolean => !/\.salt-lint$|\.maps\.d$/.test(path);
    await cp(join(root, 'examples/cloud'), tree, { recursive: true, filter });
    return ['cloud.profiles'];
  });
  await train(command, async (tree) => {
    const files = ruleExamples().flatMap((example, index) =>
      Object.entries(example)
        .filter(([path]) => /\.(?:sls|jinja|j2|py)$/.test(path) && !path.includes('cloud'))
        .map(([path, text]) => ({ path: `${index}/${path}`, text })),
    );
    for (const { path, text } of files) {
      await mkdir(dirname(join(tree, path)), { recursive: true });
      await writeFile(join(tree, path), text);
    }
    // A folder would have the run change V8's flags, and saved code fits only the flags that it was made with.
    return files.map(({ path }) => path);
  });
}

/** @param fill Writes the files, and gives the paths to check. */
async function train(command: string, fill: (tree: string) => Promise<string[]>): Promise<void> {
  const tree = await mkdtemp(join(tmpdir(), 'salt-lint-build-'));
  const paths = await fill(tree);
  const env = { ...process.env, NODE_OPTIONS: undefined, SALT_LINT_SAVE_CODE_CACHE: '1' };
  const { status, stderr } = spawnSync(process.execPath, [command, '--fail-on', 'never', ...paths], { cwd: tree, env });
  await rm(tree, { recursive: true });
  if (status !== 0) throw new Error(`the built command fails: ${String(stderr)}`);
}
