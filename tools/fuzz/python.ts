import { SourceFile } from '../../packages/core/src/source/source-file.ts';
import { readPython } from '../../packages/core/src/syntax/python/index.ts';
import { mutatedTexts } from './mutation.ts';
import { assertWithin, forAll, type Subject } from './subject.ts';

const PIECES = '( ) [ ] { } : , . = * ** @ """ f" import from as try: except def lambda print';

/** The reader never throws, and all that it points at lies in the file. */
export const python: Subject = (corpus) =>
  forAll(mutatedTexts(corpus, /\.py$/, PIECES.split(' ')), (text) => {
    const { imports, references, lookups, methodCalls, oldSyntax } = readPython(new SourceFile('/a.py', text));
    assertWithin(
      text,
      [...imports, ...references, ...lookups, ...methodCalls, ...oldSyntax].map(({ span }) => span),
    );
  });
