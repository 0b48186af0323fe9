import assert from 'node:assert/strict';
import { SourceFile } from '../../packages/core/src/source/source-file.ts';
import { loadYaml } from '../../packages/core/src/syntax/yaml/load.ts';
import { parseYaml, UNPRINTABLE } from '../../packages/core/src/syntax/yaml/parse.ts';
import { parseEverydayYaml } from '../../packages/core/src/syntax/yaml/quick/parser.ts';
import { findLeaves } from '../../packages/core/src/syntax/yaml/value.ts';
import { mutatedTexts } from './mutation.ts';
import { assertWithin, forAll, type Subject } from './subject.ts';

export const YAML_PIECES = [...': - [ ] { } , & * | > |- >+2 ! ? % --- ... <<: *a'.split(' '), ': ', '- ', ' #', '&a '];

/** Without the fields that are undefined. */
const plain = (data: object): unknown => JSON.parse(JSON.stringify(data));

/** Loading never throws and points only into the text, and the quick parser declines or agrees with the library. */
export const yaml: Subject = (corpus) =>
  forAll(mutatedTexts(corpus, /\.(?:sls|ya?ml|conf|map|profiles|providers)$/, YAML_PIECES), (text) => {
    const source = new SourceFile('/a.sls', text);
    const { value, error } = loadYaml({ text, gaps: [], span: (start, end) => source.span(start, end) }, 'salt');
    const leaves = value ? findLeaves(value, () => true) : [];
    const placed = [error ?? [], ...leaves.map((leaf) => [leaf.value, ...leaf.path.map(({ key }) => key)])].flat();
    assertWithin(
      text,
      placed.map(({ span }) => span),
    );
    const quick = UNPRINTABLE.test(text) ? undefined : parseEverydayYaml(text);
    if (quick) assert.deepEqual(plain(quick), plain(parseYaml(text)));
  });
