import { Composer, Lexer, Parser, type Document, type LineCounter } from 'yaml';
import { fieldsOf } from '../../errors/fields.js';

const MOST_DEPTH = 40;
/** Room for 10,000 long steps. */
const MOST_LEXEMES = 350_000;
/** Of a file that is too long, these are still parsed: it may have a plainer fault. */
const FIRST_LEXEMES = 1000;

/** The first thing that is wrong with a file's YAML. */
export class YamlProblem extends Error {
  constructor(
    readonly offset: number,
    message: string,
    /** It is a fault of syntax, which is most often one of indent or quotes. */
    readonly isSyntax = false,
  ) {
    super(message);
  }
}

/** The library's tokens. Lexing is quick and parsing is not, so the lexemes are counted first. */
function* tokensOf(content: string, lines: LineCounter) {
  const lexemes: string[] = [];
  for (const lexeme of new Lexer().lex(content)) if (lexemes.push(lexeme) > MOST_LEXEMES) break;
  const isTooLong = lexemes.length > MOST_LEXEMES;
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of isTooLong ? lexemes.slice(0, FIRST_LEXEMES) : lexemes) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST_DEPTH)
      throw new YamlProblem(parser.offset, 'This is nested far too deeply.');
  }
  if (isTooLong)
    throw new YamlProblem(
      0,
      'It holds more than 10,000 steps could need. Split it into several files.',
    );
  yield* parser.end();
}

/** As the library's parseDocument, which goes on to list every error: a million, in a bad file. */
export function parseYaml(content: string, lines: LineCounter): Document | undefined {
  // The failsafe schema keeps every value as it was typed: `expect: 2.0` is not the number 2.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  let first: YamlProblem | undefined;
  composer['onError'] = (where: unknown, _code: string, message: string, isWarning?: boolean) => {
    if (isWarning) return;
    const offset: unknown = Array.isArray(where) ? where[0] : (fieldsOf(where).offset ?? where);
    // The composer catches this at each level, and reports it anew.
    throw (first ??= new YamlProblem(Number(offset), message, true));
  };
  let documents = 0;
  for (const token of tokensOf(content, lines)) {
    if (token.type === 'error') throw new YamlProblem(token.offset, token.message, true);
    if (token.type === 'document' && ++documents > 1)
      throw new YamlProblem(token.offset, 'Put each scenario in a file of its own.');
    Array.from(composer.next(token));
  }
  const [document] = composer.end();
  const [error] = document?.errors ?? [];
  if (error) throw new YamlProblem(error.pos[0], error.message, true);
  return document;
}
