import assert from 'node:assert/strict';
import {
  lint,
  OverlayFileSystem,
  planFixes,
  SetupError,
  upgrade,
  type FileSystem,
  type Finding,
  type Request,
} from '@salt-lint/core';
import { requestFor } from '@salt-lint/core/testing';
import { rules } from '@salt-lint/rules';
import fc from 'fast-check';
import { renderJinja } from '../../packages/core/src/syntax/jinja/index.ts';
import { parseYaml } from '../../packages/core/src/syntax/yaml/parse.ts';
import { JINJA_PIECES } from './jinja.ts';
import { mutations } from './mutation.ts';
import { assertWithin, forAll, oneOf, type Subject, type Tree } from './subject.ts';
import { YAML_PIECES } from './yaml.ts';

const release = oneOf('2014.7 2015.8 2016.11.0 2018.3 2019.2 3003 3006.8 3008');

/** One or two trees of the corpus laid over each other, with changes to one of the files. */
function mutatedTrees(corpus: readonly Tree[]): fc.Arbitrary<Tree> {
  return fc
    .tuple(
      fc.array(fc.noBias(fc.constantFrom(...corpus)), { minLength: 1, maxLength: 2 }),
      fc.nat(),
      mutations([...YAML_PIECES, ...JINJA_PIECES.split(' ')]),
    )
    .map(([trees, chosen, mutate]) => {
      const files = trees.flatMap((tree) => Object.entries(tree));
      return Object.fromEntries(
        files.map(([path, text], index) => [path, index === chosen % files.length ? mutate(text) : text]),
      );
    });
}

/** A subject for whole runs. A change may break `.salt-lint`, and the run is then right to refuse. */
function forAllRuns(check: (request: Request, one: string, another: string) => void): Subject {
  return (corpus) =>
    forAll(fc.record({ files: mutatedTrees(corpus), one: release, another: release }), ({ files, one, another }) => {
      try {
        check(requestFor(rules, { files }), one, another);
      } catch (error) {
        if (!(error instanceof SetupError && Object.keys(files).some((path) => path.endsWith('.salt-lint')))) {
          throw error;
        }
      }
    });
}

/** No rule crashes, and each finding and each edit lies in its file. */
export const findings = forAllRuns((request, one, another) => {
  for (const result of [lint({ ...request, saltVersion: one }), upgrade({ ...request, from: one, to: another })]) {
    assert.deepEqual(result.failures, []);
    for (const { span, fix } of result.findings) assertWithin(span.file.text, [span, ...(fix?.edits ?? [])]);
  }
});

/** Fixes break no file, and leave nothing for a second run to fix. */
export const fixes = forAllRuns((request, saltVersion) => {
  const plan = (fileSystem: FileSystem): ReturnType<typeof planFixes> =>
    planFixes({ ...request, fileSystem }, (each) => lint({ ...request, fileSystem: each, saltVersion }).findings, {
      unsafe: true,
    });
  const { files, notices } = plan(request.fileSystem);
  // The plan checks each fixed file itself, and has a notice for one that it had to take back.
  // That may also befall a file that was broken all along, and is recognised only once it has been fixed.
  const wasSound = (notice: string): boolean => {
    const text = new TextDecoder().decode(
      request.fileSystem.read(`${request.cwd}/${notice.split(' was not')[0] ?? ''}`),
    );
    const { renderings } = renderJinja(text, { globals: 'any', saltFunctions: true });
    return renderings.every((rendering) => !parseYaml(rendering.text).error);
  };
  assert.deepEqual(notices.filter(wasSound), []);
  if (files.length === 0) return;
  const fixed = new OverlayFileSystem(request.fileSystem);
  for (const { path, after } of files) fixed.set(path, after);
  assert.deepEqual(plan(fixed).files, []);
});

/** An upgrade from a release to itself brings nothing and fixes nothing. */
export const standstill = forAllRuns((request, release) => {
  const { findings, fixed } = upgrade({ ...request, from: release, to: release });
  assert.deepEqual([...findings, ...fixed].map(told), []);
});

/** The findings are the same in whatever order paths are given and folders are listed. */
export const order = forAllRuns((request, saltVersion) => {
  const { fileSystem, cwd } = request;
  const paths = fileSystem.list(cwd).map(({ name }) => `${cwd}/${name}`);
  const backwards = { ...fileSystem, list: (folder: string) => fileSystem.list(folder).toReversed() };
  assert.deepEqual(
    lint({ ...request, saltVersion, paths: paths.toReversed(), fileSystem: backwards }).findings.map(told),
    lint({ ...request, saltVersion, paths }).findings.map(told),
  );
});

function told({ span, severity, rule, message, help = '' }: Finding): string {
  return `${span.file.path}:${span.start} ${severity} ${rule} ${message} ${help}`;
}
