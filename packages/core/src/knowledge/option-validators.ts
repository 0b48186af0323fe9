// The build replaces this module with validators that ajv has already compiled, since compiling takes longer than a run.
import type { ValidateFunction } from 'ajv';
import { lazy } from '../collections.ts';
import { createOptionCompiler } from './option-compiler.ts';
import { OPTION_SCHEMAS, type SchemaName } from './option-schemas.ts';

const compiler = lazy(createOptionCompiler);

export function validatorFor(name: SchemaName): ValidateFunction {
  return compiler().compile(OPTION_SCHEMAS[name]);
}
