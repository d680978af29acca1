const STEP_OPTION = /^(timeout|for|after)$/i;
/** What a word processor makes of a dash at the start of a line. */
const FALSE_DASH = /^\s*([‐-―−•])\s/;

interface LineProblem {
  readonly line: number;
  readonly message: string;
}

export function falseDashIn(content: string): LineProblem | undefined {
  for (const [index, text] of content.split('\n').entries()) {
    const [, dash] = FALSE_DASH.exec(text) ?? [];
    if (dash)
      return { line: index + 1, message: `A step starts with a plain -, not with ${dash}.` };
  }
  return undefined;
}

/** The parser notices a stray indent on the line before or after it, so the line is sought here. */
export function wrongIndentNear(content: string, reported: number): LineProblem | undefined {
  /** The indent of the dashes in each list of steps that is open. Null until its first step. */
  let lists: (number | null)[] = [];
  for (const [index, text] of content.split('\n', reported + 1).entries()) {
    const line = index + 1;
    const [, indent = '', dash, word = ''] = /^([ \t]*)(- +)?([a-z]+)(?::|\s*$)/i.exec(text) ?? [];
    if (indent.includes('\t')) return { line, message: 'Wrong indent: use spaces, not a tab.' };
    if (/^steps$/i.test(word) && !dash) lists.push(null);
    if (lists.length === 0 || !(dash || STEP_OPTION.test(word))) continue;

    const depth = dash ? indent.length : indent.length - 2;
    const innermost = (lists[lists.length - 1] ??= depth);
    const own = lists.lastIndexOf(depth);
    if (own >= 0) lists = lists.slice(0, own + 1);
    if (own >= 0 || line + 1 < reported) continue;
    const wanted = innermost + (dash ? 0 : 2);
    const message = `Wrong indent: "${dash ?? ''}${word}" needs ${wanted} spaces before it, not ${indent.length}.`;
    return { line, message };
  }
  return undefined;
}
