import { describe, expect, it } from 'vitest';
import curated from '../../data/curated/releases.json' with { type: 'json' };
import { knownReleases, lookUpRelease, supportedReleases } from './releases.ts';
import { compareVersions } from './version.ts';

const versions = knownReleases().map(({ version }) => version);
const newestOf = (line) => knownReleases().findLast((release) => release.line === line);

describe('knownReleases', () => {
  it('ascends from 0.15.0', () => {
    expect(versions[0]).toBe('0.15.0');
    expect(versions).toEqual(versions.toSorted(compareVersions));
  });

  it('has every release, and no branch point or preview', () => {
    expect(versions).toEqual(expect.arrayContaining(['2014.1.14', '2015.8.8.2', '3005', '3005.5', '3006.27']));
    const others = ['0.15.90', '2014.7', '2016.9', '2017.5', '2017.7.9', '2019.8', '2019.2.2.2', '3006'];
    expect(versions.filter((version) => others.includes(version))).toEqual([]);
  });

  it.each([
    ['0.17.5', '0.17', [2]],
    ['2016.11.10', '2016.11', [2]],
    ['2017.7.0', '2017.7', [2, 3]],
    ['3000.9', '3000', [2, 3]],
    ['3001', '3001', [3]],
  ])('gives %s its line and Pythons', (version, line, pythons) => {
    expect(knownReleases()).toContainEqual({ version, line, pythons });
  });
});

it('supports the newest release of each supported line, and of the newest line', () => {
  expect(supportedReleases()).toEqual(curated.supported.lines.map(newestOf));
  expect(supportedReleases().at(-1)).toBe(knownReleases().at(-1));
});

describe('lookUpRelease', () => {
  it.each([
    ['3006.9', '3006.9'],
    ['v3006.9', '3006.9'],
    ['3006.0', '3006.0'],
    ['2015.8.8.2', '2015.8.8.2'],
    ['3000', '3000'],
    ['3000.0', '3000'],
    ['3005', '3005'],
    ['2016.11', '2016.11.10'],
    ['0.17', '0.17.5'],
    ['3006', newestOf('3006').version],
  ])('knows %s as %s', (text, version) => {
    expect(lookUpRelease(text)).toMatchObject({ kind: 'known', release: { version } });
  });

  it.each([
    ...curated.supported.lines.map((line) => [`${line}.99`, newestOf(line)]),
    ['3099', knownReleases().at(-1)],
    ['3099.1', knownReleases().at(-1)],
  ])('takes %s for a newer release', (text, release) => {
    expect(lookUpRelease(text)).toEqual({ kind: 'newer', release });
  });

  it.each([
    ['2017.8.0', ['2017.7.8', '2018.3.0']],
    ['2016.11.99', ['2016.11.10', '2017.7.0']],
    ['3005.9', ['3005.5', '3006.0']],
    ['3006.9.1', ['3006.9', '3006.10']],
    ['3007.0rc1', ['3007.0', '3007.1']],
    ['0.14.0', ['0.15.0']],
    ['30060', [versions.at(-1)]],
    ['banana', supportedReleases().map(({ version }) => version)],
    ['', supportedReleases().map(({ version }) => version)],
  ])('does not know %j', (text, nearest) => {
    expect(lookUpRelease(text)).toEqual({ kind: 'unknown', nearest });
  });
});
