import { stripVTControlCharacters } from 'node:util';

export const KEPT_CHARACTERS = 1_000_000;
const PIECE_CHARACTERS = 4096;
const SHOWN_LINES = 20;
const SHOWN_COLUMNS = 200;

/** Matches in any letter case, and any run of spaces for another. */
function patternOf(text: string): RegExp {
  // Johnny-Five starts its own lines with the time, in which any short number may turn up.
  if (/^\d+$/.test(text)) return new RegExp(`(?<!\\d)${text}(?!\\d)`);
  const words = text.split(/\s+/).map((word) => word.replace(/[^\w\u0080-\uffff]/g, '\\$&'));
  // Bounded, or a long run of spaces would be searched again from each of them.
  return new RegExp(words.join('\\s{1,100}'), 'i');
}

/** What a program has written to stdout and stderr, without colours. The oldest is dropped. */
export class ProgramOutput {
  /** In pieces, so that neither adding nor searching copies all of it. */
  private readonly pieces: string[] = [];
  /** Positions count from the first character ever written. */
  private start = 0;
  private end = 0;
  private matchedTo = 0;

  get text(): string {
    return this.since(0);
  }

  add(written: string): void {
    const { pieces } = this;
    const text = stripVTControlCharacters(written).replaceAll('\r\n', '\n');
    const last = (pieces.at(-1)?.length ?? Infinity) < PIECE_CHARACTERS ? pieces.pop() : '';
    pieces.push(last + text);
    this.end += text.length;
    while (this.end - this.start - (pieces[0]?.length ?? 0) >= KEPT_CHARACTERS)
      this.start += pieces.shift()?.length ?? 0;
  }

  /** Returns a check for text after the last that matched. Each call reads only what is new. */
  search(text: string): () => boolean {
    const pattern = patternOf(text);
    let searchedTo = 0;
    return () => {
      if (searchedTo === this.end) return false;
      const fresh = this.since(
        Math.max(this.matchedTo, searchedTo - text.length - PIECE_CHARACTERS),
      );
      searchedTo = this.end;
      const match = pattern.exec(fresh);
      if (match) this.matchedTo = this.end - fresh.length + match.index + match[0].length;
      return match !== null;
    };
  }

  has(text: string): boolean {
    return patternOf(text).test(this.text);
  }

  lines(): string[] {
    const lines = this.text.split('\n').filter((line) => line.trim() !== '');
    if (lines.length === 0) return ['The program has written nothing.'];
    const cut = (line: string) =>
      line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}...` : line;
    return [
      `The program wrote${lines.length > SHOWN_LINES ? `, in its last ${SHOWN_LINES} lines` : ''}:`,
      ...lines.slice(-SHOWN_LINES).map((line) => `  ${cut(line.replaceAll('\t', '  '))}`),
    ];
  }

  private since(position: number): string {
    const length = Math.min(this.end - position, KEPT_CHARACTERS);
    let text = '';
    for (let index = this.pieces.length - 1; index >= 0 && text.length < length; index--)
      text = `${this.pieces[index]}${text}`;
    return text.slice(Math.max(0, text.length - length));
  }
}
