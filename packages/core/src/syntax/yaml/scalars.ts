import type { Span } from '../../source/source-file.ts';
import type { Dialect } from './dialect.ts';
import type { Scalar } from './value.ts';

// The implicit types of YAML 1.1, as far as PyYAML implements them.
const MAYBE_TYPED = /^(?:[-+.~\d]|[yntfo][a-z]{1,4}$|$)/i;
const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const TIMESTAMP =
  /^\d{4}-(?:\d\d-\d\d|\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)$/;

export function stringScalar(value: string, span: Span, unquoted?: string): Scalar {
  return { kind: 'string', value, text: value, unquoted, span };
}

/** Gives an unquoted scalar the type and value that the dialect does. */
export function plainScalar(unquoted: string, span: Span, dialect: Dialect): Scalar {
  if (!MAYBE_TYPED.test(unquoted)) {
    const literal = dialect === 'salt-2018.3' ? /^u(['"])(.+)\1$/i.exec(unquoted)?.[2] : undefined;
    return stringScalar(literal ?? unquoted, span, unquoted);
  }
  if (NULL.test(unquoted)) return { kind: 'null', value: null, text: 'None', unquoted, span };
  if (TRUE.test(unquoted)) return { kind: 'boolean', value: true, text: 'True', unquoted, span };
  if (FALSE.test(unquoted)) return { kind: 'boolean', value: false, text: 'False', unquoted, span };
  if (INTEGER.test(unquoted)) {
    const integer = readInteger(unquoted, dialect);
    return { kind: 'integer', value: Number(integer), text: String(integer), unquoted, span };
  }
  const float = readFloat(unquoted);
  if (float !== undefined) return { kind: 'float', value: float, text: printFloat(float), unquoted, span };
  if (dialect === 'stock' && TIMESTAMP.test(unquoted)) {
    return { kind: 'date', value: unquoted, text: unquoted.replace(/t/i, ' '), unquoted, span };
  }
  return stringScalar(unquoted, span, unquoted);
}

function readInteger(written: string, dialect: Dialect): bigint {
  const digits = written.replace(/^[-+]|_/g, '');
  // Salt's loader strips leading zeros, but only where no sign stands before them.
  const octal = /^0\d/.test(digits) && (dialect === 'stock' || !written.startsWith('0'));
  const parts = (octal ? `0o${digits}` : digits.replace(/^0[bx]$/, '0')).split(':');
  const size = parts.reduce((total, part) => total * 60n + BigInt(part), 0n);
  return written.startsWith('-') ? -size : size;
}

function readFloat(written: string): number | undefined {
  const sign = written.startsWith('-') ? -1 : 1;
  if (INFINITY.test(written)) return sign * Infinity;
  if (NOT_A_NUMBER.test(written)) return NaN;
  if (!FLOAT.test(written)) return undefined;
  const parts = written.replace(/^[-+]|_/g, '').split(':');
  return sign * parts.reduce((total, part) => total * 60 + Number(part), 0);
}

/** Python 3's `str` of a float. */
function printFloat(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value < 0 ? '-inf' : 'inf';
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  if (Math.abs(value) >= 1e16 || Math.abs(value) < 1e-4) return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2');
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
