const PIECE_CHARACTERS = 4096;

/** Text that grows at its end, and is dropped from its start. Positions count from the very first. */
export class TextLog {
  start = 0;
  end = 0;
  /** In pieces, so that neither adding nor reading copies all of it. */
  private readonly pieces: string[] = [];

  constructor(private readonly keptCharacters: number) {}

  add(text: string): void {
    const { pieces } = this;
    const last = (pieces.at(-1)?.length ?? Infinity) < PIECE_CHARACTERS ? pieces.pop() : '';
    pieces.push(last + text);
    this.end += text.length;
    this.dropBefore(this.end - this.keptCharacters);
  }

  /** Some of it may stay. */
  dropBefore(position: number): void {
    while (this.start + (this.pieces[0]?.length ?? Infinity) <= position)
      this.start += this.pieces.shift()?.length ?? 0;
  }

  since(position: number): string {
    const length = Math.min(this.end - position, this.keptCharacters);
    let text = '';
    for (let index = this.pieces.length - 1; index >= 0 && text.length < length; index--)
      text = `${this.pieces[index]}${text}`;
    return text.slice(Math.max(0, text.length - length));
  }
}
