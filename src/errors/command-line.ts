/** cmd knows only double quotes, so they are used wherever every shell reads them alike. */
function quoted(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_+=:,./-]+$/u.test(word)) return word;
  // A port on Windows, such as \\.\COM10.
  if (/^\\\\\.\\\w+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** A command for the user to paste. */
export function commandLine(...words: readonly string[]): string {
  return ['memoruno', ...words.map(quoted)].join(' ');
}
