import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import { createOptionCompiler } from '../../packages/core/src/knowledge/option-compiler.ts';
import { OPTION_SCHEMAS, type SchemaName } from '../../packages/core/src/knowledge/option-schemas.ts';

/** Bundles each option schema as ajv's compiled code, in a module that is run when it is first needed. */
export function precompiledValidators(): Plugin {
  const loaders = Object.keys(OPTION_SCHEMAS).map((name) => `'${name}': () => require('validator:${name}')`);
  const contents = `const loaders = { ${loaders.join(', ')} };\nexport const validatorFor = (name) => loaders[name]();`;
  return {
    name: 'precompiled-validators',
    setup(build) {
      build.onLoad({ filter: /[\\/]option-validators\.ts$/ }, () => ({ contents }));
      build.onResolve({ filter: /^validator:/ }, ({ path }) => ({
        path: path.replace('validator:', ''),
        namespace: 'validator',
      }));
      build.onLoad({ filter: /^/, namespace: 'validator' }, ({ path }) => {
        const compiler = createOptionCompiler({ source: true });
        const withoutProse = JSON.stringify(OPTION_SCHEMAS[path as SchemaName], (key, value: unknown) =>
          ['description', 'consequence', '$comment'].includes(key) && typeof value === 'string' ? undefined : value,
        );
        return { contents: standalone.default(compiler, compiler.compile(JSON.parse(withoutProse) as object)) };
      });
    },
  };
}
