import { testRule } from '../testing.ts';
import rule from './unknown-driver.ts';

const using = (driver, others) => ({ 'cloud.providers': `a:\n  driver: ${driver}\n`, ...others });

testRule(rule, {
  valid: {
    'a declared driver': { files: using('azurerm', { '.salt-lint': 'extra_drivers: [azurerm]\n' }) },
    "one of the tree's own": { files: using('orchard', { 'salt/_clouds/mine.py': "__virtualname__ = 'orchard'\n" }) },
    'a placeholder': { files: using('<driver>') },
  },
  invalid: {
    'a slip': {
      files: using('vmwre'),
      findings: [{ at: 'cloud.providers:2:11', severity: 'error', message: '"vmwre"', help: '"vmware"' }],
    },
    'the name of a file': {
      files: using('vultrpy'),
      findings: [{ at: 'cloud.providers:2', severity: 'error', message: 'drops provider "a"', help: '"vultr"' }],
    },
    'what an extension may bring': {
      files: using('azurerm'),
      findings: [{ at: 'cloud.providers:2', message: '"azurerm"', help: 'extra_drivers' }],
    },
    'a name that every object has': {
      files: using('constructor'),
      findings: [{ at: 'cloud.providers:2', message: '"constructor"' }],
    },
  },
});
