import { Ajv, type Options } from 'ajv';

export function createOptionCompiler(code?: Options['code']): Ajv {
  return new Ajv({
    strict: true,
    strictTypes: false,
    strictRequired: false,
    allowUnionTypes: true,
    allErrors: true,
    messages: false,
    keywords: ['secret', 'consequence', 'certain', 'closed'],
    code,
  });
}
