import { perSource, type Span } from '../source/source-file.ts';
import { childNamed, treeOf, type Node } from '../syntax/python/nodes.ts';

const PLATFORM_TEST =
  /\b__grains__|grains\.(?:get|item)\b|\bis_(?:windows|darwin|linux|sunos|smartos|aix|\w+bsd|junos|photonos|fedora|proxy)\w*|\bsys\.platform\b|\bos\.name\b|\bplatform\.system\b/;

const keptTree = perSource(({ text }) => treeOf(text));

/** Whether code runs only on some hosts: under a test of the platform or of a grain, or after one that leaves. */
export function isInPlatformBranch({ file, start }: Span): boolean {
  const { text } = file;
  const testsPlatform = ({ from, to }: Node): boolean => PLATFORM_TEST.test(text.slice(from, to));
  const leavesEarly = (statement: Node): boolean => {
    const body = statement.name === 'IfStatement' ? childNamed(statement, 'Body') : undefined;
    const leaves = childNamed(body, 'ReturnStatement') ?? childNamed(body, 'RaiseStatement');
    return Boolean(body && leaves && PLATFORM_TEST.test(text.slice(statement.from, body.from)));
  };
  const around = ({ children }: Node): Node | undefined => children.find(({ from, to }) => from <= start && start < to);
  for (let node = around(keptTree(file)); node?.parent; node = around(node)) {
    const { parent, from } = node;
    const others = parent.children.filter((child) => child.from !== from);
    const earlier = others.filter((child) => child.from < from);
    if (parent.name === 'IfStatement' && earlier.some((each) => each.name !== 'Body' && testsPlatform(each))) {
      return true;
    }
    if (parent.name === 'ConditionalExpression' && others.some(testsPlatform)) return true;
    if (earlier.some(leavesEarly)) return true;
  }
  return false;
}
