import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The licence of each package that ends up inside the bundle. */
export async function thirdPartyNotices(root: string, inputs: readonly string[]): Promise<string> {
  const names = new Set(inputs.flatMap((input) => /node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(input)?.[1] ?? []));
  const notices = [...names].sort().map(async (name) => {
    const folder = join(root, 'node_modules', name);
    const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
    if (licence === undefined) throw new Error(`${name} is bundled but has no licence file`);
    return `${name}\n\n${await readFile(join(folder, licence), 'utf8')}`;
  });
  return (await Promise.all(notices)).join('\n---\n\n');
}
