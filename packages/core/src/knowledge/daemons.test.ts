import { expect, it } from 'vitest';
import { daemonRegressions, skewBetween } from './daemons.ts';

it.each([
  ['3002.9', '3003', true],
  ['3002.9', '3004', false],
  ['3002.9', '3005.1', false],
  ['3002.9', '3006.0', true],
  ['2017.7.8', '3008.2', true],
  ['3003', '3006.0', false],
])('knows whether minions on %s lose master_tops under a master on %s', (from, to, loses) => {
  expect(skewBetween(from, to).some(({ id }) => id === 'ext-nodes')).toBe(loses);
});

it('knows that ping_interval keeps a minion of 2019.2.1 from starting', () => {
  const regression = daemonRegressions('minion', '2019.2.1').find(({ option }) => option === 'ping_interval');
  expect(regression).toMatchObject({ message: 'fails to start the minion', fixedIn: '2019.2.2' });
});
