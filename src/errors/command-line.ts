/** A command for the user to paste. */
export function commandLine(...words: readonly string[]): string {
  const quoted = (word: string) =>
    /^[\w@%+=:,./\\-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return ['memoruno', ...words.map(quoted)].join(' ');
}
