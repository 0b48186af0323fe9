import { expect, it } from 'vitest';
import { withSharedShapes } from './spreads.ts';

it('changes only the object literals that add to a spread', () => {
  const untouched = 'const {...a}=b,c={...a},d={e,...a},f="{...a,g}",h=[...a,i];';
  expect(withSharedShapes(`${untouched}j({...a,k:{...b,l}})`)).toBe(`${untouched}j({...null,...a,k:{...null,...b,l}})`);
});
