import { describe, expect, it } from 'vitest';
import { parsePython } from '../python/parse.ts';
import { readDriver } from './driver.ts';

function driver(check, rest = '') {
  return readDriver(parsePython(`${rest}\ndef get_configured_provider():\n    ${check}\n`));
}

describe('readDriver', () => {
  it('is undefined for a module that cannot serve a provider', () => {
    expect(readDriver(parsePython('def create(vm_):\n    pass\n'))).toBeUndefined();
  });

  it.each([
    ["__virtualname__ = 'acme'", 'acme'],
    ["def __virtual__():\n    if broken:\n        return False, 'no library'\n    return 'acme'", 'acme'],
    ['def __virtual__():\n    return True', undefined],
  ])('finds the name in %j', (source, name) => {
    expect(driver('pass', source).virtualName).toBe(name);
  });

  it('counts aliases only when the provider check is given them', () => {
    const declared = "__virtual_aliases__ = ('ac', 'acme_cloud')";
    expect(driver("return is_provider_configured(o, 'acme')", declared).aliases).toEqual([]);
    expect(driver("return is_provider_configured(o, 'acme', aliases=__virtual_aliases__)", declared).aliases).toEqual([
      'ac',
      'acme_cloud',
    ]);
  });

  it.each([
    ["return config.is_provider_configured(o, n, ('user', 'token'))", [['user', 'token']]],
    ["return config.is_provider_configured(opts=o, provider=n, required_keys=('token',))", [['token']]],
    ["return is_provider_configured(o, n, ['a']) or is_provider_configured(o, n, ['b'])", [['a'], ['b']]],
    ["for keys in [('a', 'b'), ('c',), ('a',)]:\n        is_provider_configured(o, n, keys)", [['c'], ['a']]],
    ['return config.is_provider_configured(o, n)', [[]]],
    ["return config.is_provider_configured(o, n, '')", [[]]],
    ['return look_it_up()', [[]]],
  ])('reads the required keys of %j', (check, keys) => {
    expect(driver(check).providerKeys).toEqual(keys);
  });

  it('refuses to guess required keys', () => {
    expect(() => driver('return is_provider_configured(o, n, computed())')).toThrow('required provider keys');
  });

  it('sees a profile check that create reaches, and no other', () => {
    const check = 'def validate(vm_):\n    return config.is_profile_configured(o, n, p)\n';
    expect(driver('pass', `${check}def create(vm_):\n    validate(vm_)`).checksProfile).toBe(true);
    expect(driver('pass', `${check}def create(vm_):\n    create(vm_)`).checksProfile).toBe(false);
  });

  it('lists imports in each spelling', () => {
    const { imports } = driver(
      'pass',
      'import a.b as c, d\ntry:\n    from e.f import (g as h,  # why\n i)\nexcept E:\n    pass',
    );
    expect([...imports]).toEqual(['a.b', 'd', 'e.f', 'e.f.g', 'e.f.i']);
  });
});
