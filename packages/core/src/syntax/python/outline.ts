/** One logical line of Python, without comments, and with each triple-quoted string emptied. */
export interface Statement {
  readonly text: string;
  readonly body: Statement[];
}

const TOKEN =
  /#[^\n]*|"""[^"\\]*(?:(?:\\[^]|"(?!""))[^"\\]*)*"""|'''[^'\\]*(?:(?:\\[^]|'(?!''))[^'\\]*)*'''|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|\\\r?\n|[()[\]{}\n]/g;

/** The statements of Python 2 or 3, nested by indentation. It is far quicker than a parse, and never fails. */
export function outline(source: string): Statement[] {
  const top: Statement[] = [];
  const open: { indent: number; body: Statement[] }[] = [];
  for (const line of logicalLines(source)) {
    const indent = line.search(/\S/);
    if (indent === -1) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const statement: Statement = { text: line.trim(), body: [] };
    (open.at(-1)?.body ?? top).push(statement);
    open.push({ indent, body: statement.body });
  }
  return top;
}

function logicalLines(source: string): string[] {
  const lines: string[] = [];
  let line = '';
  let copiedUpTo = 0;
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth = Math.max(0, depth - 1);
    else if (!/^['"]/.test(token) || /^(?:'''|""")/.test(token)) {
      line += source.slice(copiedUpTo, index) + (/^['"]/.test(token) ? "''" : ' ');
      copiedUpTo = index + token.length;
      if (token !== '\n' || depth > 0) continue;
      lines.push(line);
      line = '';
    }
  }
  return [...lines, line + source.slice(copiedUpTo)];
}

/** What runs when the module is imported: it looks inside `if` and `try`, but not inside functions and classes. */
export function moduleLevel(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) =>
    /^(?:async +)?(?:def|class)\b/.test(statement.text) ? [statement] : [statement, ...moduleLevel(statement.body)],
  );
}

/** The text of everything inside a statement, a logical line to a line. */
export function bodyText({ body }: Statement): string {
  return body.map((statement) => `${statement.text}\n${bodyText(statement)}`).join('');
}

/** The short strings written in `text`, without their quotes. */
export function stringsWritten(text: string): string[] {
  return Array.from(text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g), ([, double, single]) => double ?? single ?? '');
}

/** The items between the first opening bracket of `text` and its partner. */
export function bracketedItems(text: string): string[] {
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|[()[\]{},]/g)) {
    if ('([{'.includes(token) && depth++ === 0) start = index + 1;
    const closes = ')]}'.includes(token) && --depth === 0;
    if (!closes && !(token === ',' && depth === 1)) continue;
    items.push(text.slice(start, index).trim());
    start = index + 1;
    if (closes) break;
  }
  return items.filter((item) => item !== '');
}
