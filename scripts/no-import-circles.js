// An ESLint rule: no file may import itself by way of others, not even for types or late.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const known = new Map();

/** Each of our own files that a text imports, and where the text names it. */
function importsIn(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({
      file: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')),
      at: pos,
    }));
}

function importsOf(file) {
  // An editor keeps the linter running while files change.
  const savedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (savedAt === undefined) return [];
  if (known.get(file)?.savedAt !== savedAt)
    known.set(file, { savedAt, imports: importsIn(file, readFileSync(file, 'utf8')) });
  return known.get(file).imports;
}

/** The shortest chain of imports from one file to another. */
function chainBetween(first, last) {
  const chains = new Map([[first, [first]]]);
  for (const [file, chain] of chains) {
    if (file === last) return chain;
    for (const { file: next } of importsOf(file))
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

export const noImportCircles = {
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      for (const { file, at } of importsIn(filename, sourceCode.text)) {
        const chain = chainBetween(file, filename)?.map((each) => relative(cwd, each));
        const message = `This import leads back here: ${chain?.join(' > ')}.`;
        if (chain) context.report({ loc: sourceCode.getLocFromIndex(at), message });
      }
    },
  }),
};
