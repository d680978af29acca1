// The first release made this data, and printed these reports of it. They must never change.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as engine from 'memoruno';
import { expect, test } from 'vitest';
import { run } from '../support/program.js';

const FOLDER = fileURLToPath(new URL('../fixtures/first-release/', import.meta.url));
const read = (name) => readFileSync(FOLDER + name, 'utf8');
const pinned = (name) => Object.entries(JSON.parse(read(name)));

test.each(pinned('reports.json'))('%s prints what it did', async (line, stdout) => {
  const result = await run(line.split(' '), { home: `${FOLDER}home`, env: { TZ: 'UTC' } });
  expect(result).toEqual({ code: 0, stdout, stderr: '' });
});

const ADDED_SINCE = { latest: undefined, lastLevel: undefined, gentle: undefined };

test.each(pinned('views.json'))('the exported rules show game %s as they did', (id, hash) => {
  const [header, ...lines] = read(`home/games/${id}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rules = engine[header.game];
  const moves = lines.filter((line) => 'move' in line);
  const seen = moves
    .flatMap(({ at }) => [at - 1, at])
    .map((at) => {
      const state = engine.replay(rules, { ...header, moves }, at);
      const view = { ...rules.view(state, at), ...ADDED_SINCE };
      return [view, rules.outcome(state), rules.deadline(state)];
    });
  expect(createHash('sha256').update(JSON.stringify(seen)).digest('hex').slice(0, 16)).toBe(hash);
});
