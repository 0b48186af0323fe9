import type { Span } from '../source/source-file.ts';
import { childrenOf, parseTree, type Node } from '../syntax/python/nodes.ts';

const PLATFORM_TEST =
  /\b__grains__|grains\.(?:get|item)\b|\bis_(?:windows|darwin|linux|sunos|smartos|aix|\w+bsd|junos|photonos|fedora|proxy)\w*|\bsys\.platform\b|\bos\.name\b|\bplatform\.system\b/;

/** Whether code runs only on some hosts: under a test of the platform or of a grain, or after one that leaves. */
export function isInPlatformBranch({ file: { text }, start }: Span): boolean {
  const testsPlatform = ({ from, to }: Node): boolean => PLATFORM_TEST.test(text.slice(from, to));
  const leavesEarly = (statement: Node): boolean => {
    const body = statement.name === 'IfStatement' ? statement.getChild('Body') : null;
    const leaves = body?.getChild('ReturnStatement') ?? body?.getChild('RaiseStatement');
    return Boolean(body && leaves && PLATFORM_TEST.test(text.slice(statement.from, body.from)));
  };
  for (let node = parseTree(text).resolveInner(start, 1); node.parent; node = node.parent) {
    const { parent, from } = node;
    const others = childrenOf(parent).filter((child) => child.from !== from);
    const earlier = others.filter((child) => child.from < from);
    if (parent.name === 'IfStatement' && earlier.some((each) => each.name !== 'Body' && testsPlatform(each)))
      {return true;}
    if (parent.name === 'ConditionalExpression' && others.some(testsPlatform)) return true;
    if (earlier.some(leavesEarly)) return true;
  }
  return false;
}
