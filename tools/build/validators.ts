import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import standalone from 'ajv/dist/standalone/index.js';
import { transform, type Plugin } from 'esbuild';
import { createOptionCompiler } from '../../packages/core/src/knowledge/option-compiler.ts';
import { OPTION_SCHEMAS } from '../../packages/core/src/knowledge/option-schemas.ts';

const LOADER = `
const validators = {};
const load = require;
export const validatorFor = (name) => (validators[name] ??= load('./validators/' + name + '.cjs'));`;

/** Writes each option schema as ajv's compiled code, and has the bundle load the ones that a run needs. */
export function precompiledValidators(dist: string): Plugin {
  return {
    name: 'precompiled-validators',
    setup(build) {
      build.onLoad({ filter: /[\\/]option-validators\.ts$/ }, () => ({ loader: 'js', contents: LOADER }));
      build.onStart(async () => {
        await mkdir(join(dist, 'validators'), { recursive: true });
        for (const [name, schema] of Object.entries(OPTION_SCHEMAS)) {
          const compiler = createOptionCompiler({ source: true });
          const source = standalone.default(compiler, compiler.compile(schema));
          if (source.includes('require(')) {
            throw new Error(`the ${name} schema uses a keyword that needs ajv at run time`);
          }
          await writeFile(
            join(dist, 'validators', `${name}.cjs`),
            (await transform(source, { minify: true, format: 'cjs' })).code,
          );
        }
      });
    },
  };
}
