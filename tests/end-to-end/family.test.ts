import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clicker, clickText, inPairs } from '../support/card-player.js';
import { KEYS } from '../support/pseudo-terminal.js';
import { matchRules } from '../../src/games/match/rules/rules.js';
import { run, startInTerminal, temporaryFolder } from '../support/program.js';
import { rewrite, sampleHome, TIGER_FILE } from '../support/samples.js';
import { playedMatch, storeGame, turn } from '../support/stored-games.js';

const report = async (home, line) =>
  JSON.parse((await run([...line.split(' '), '--json'], { home })).stdout);
const play = (home, line) => startInTerminal(line.split(' '), { home });

async function withFox(home = sampleHome()) {
  await run(['profiles', 'add', 'Fox', '--picture', 'fox'], { home });
  return home;
}

function homeWithChoices() {
  const home = sampleHome();
  cpSync(new URL('../fixtures/choices', import.meta.url), join(home, 'choices'), {
    recursive: true,
  });
  return home;
}

test('the last chosen level is a win, and such a game is marked and ranked apart', async () => {
  const home = sampleHome();
  const terminal = play(home, 'match --profile tiger --seed 7 --level 2 --up-to 2');
  const { board } = matchRules.start({ theme: 'favourites', firstLevel: 2 }, 7);
  (await clicker(terminal, board))(...inPairs(board));
  await terminal.waitFor(/Level 2 cleared[^]*Play again/);
  expect(await report(home, 'ranking --game match')).toMatchObject([
    { place: 1, score: 100, setup: '' },
    { place: 1, score: 4, setup: 'favourites, level 2' },
  ]);
});

test.each([
  ['--level 5 --up-to 3', 'Give --level from 1 to 3, or --up-to from 5 to 7.'],
  ['--level 8', 'Give a whole number from 1 to 7.'],
  ['--level 3 --theme pets', 'Give --level from 1 to 2, or another --theme.'],
])('match %s is refused with the choices', async (args, words) => {
  const home = temporaryFolder();
  cpSync(new URL('../fixtures/own-theme', import.meta.url), home, { recursive: true });
  const { code, stderr } = await run(['match', ...args.split(' ')], { home });
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("what is chosen on the page stays that child's, and is not handed to the next", async () => {
  const home = await withFox();
  const profile = readFileSync(join(home, 'profiles', TIGER_FILE), 'utf8');
  const first = play(home, 'match');
  await first.waitFor('From level');
  const { right, left, down, enter } = KEYS;
  first.type(right + down + right + down + left.repeat(4) + enter + right + enter);
  await first.waitFor(/Level 2 of 3/);
  first.type(`m${enter}${left}`);
  await first.waitFor('Fox, 6 · Favourites, levels 1 to 7');
  first.type(KEYS.ctrlC);
  await first.exited;

  await play(home, 'match --profile tiger').waitFor('Level 2 of 3');
  expect(await report(home, 'history last')).toMatchObject({ setup: 'animals, levels 2 to 3' });
  expect((await run(['history'], { home })).stdout).toContain(' Match, levels 2-3 ');
  expect(readFileSync(join(home, 'profiles', TIGER_FILE), 'utf8')).toBe(profile);
});

test('the sample of stored choices opens whole, under flags, and not with a seed', async () => {
  const settingsOf = async (line, home = homeWithChoices()) => {
    const terminal = play(home, `${line} --profile tiger`);
    if (line.startsWith('couples')) await clickText(terminal, 'Play 👍');
    await terminal.waitFor(/Level \d/);
    // The sample games may be dated later than this one.
    const { id } = (await report(home, 'history')).find(({ ended }) => !ended);
    return (await report(home, `history ${id}`)).settings;
  };
  expect(await settingsOf('match')).toEqual({ theme: 'food', firstLevel: 2, lastLevel: 3 });
  expect(await settingsOf('match --seed 7')).toEqual({ theme: 'favourites' });
  expect(await settingsOf('couples --flip-time 2')).toEqual({
    theme: 'travel',
    memoriseMs: 9000,
    playMs: 90_000,
    flipMs: 2000,
  });

  const home = homeWithChoices();
  rewrite(join(home, 'choices', TIGER_FILE), (text) =>
    text.replace('food', 'gone').replace('"last": 3', '"last": 99'),
  );
  expect(await settingsOf('match', home)).toEqual({ theme: 'favourites' });
});

test('a child who stopped at level 4 is offered it, with and without --profile', async () => {
  const home = sampleHome();
  storeGame(home, playedMatch({}, 3), '2099-01-01T12:00Z');
  storeGame(home, playedMatch({}, 0), '2099-01-02T12:00Z');
  const begun = playedMatch({}, 0);
  turn(begun, 0);
  storeGame(home, begun, '2099-01-03T12:00Z');
  const asked = play(home, 'match');
  for (const text of ['Play 👍', 'Tiger', '► Level 4']) await clickText(asked, text);
  await asked.waitFor('Level 4 of 7');
  const journals = () => readdirSync(join(home, 'games')).length;
  const before = journals();
  const atOnce = play(home, 'match --profile tiger');
  await atOnce.waitFor('Level 1 of 7');
  await clickText(atOnce, 'Go on from level 4');
  await atOnce.waitFor('Level 4 of 7');
  expect(journals()).toBe(before + 1);
});

test('a child who has won since is offered nothing', async () => {
  const home = sampleHome();
  storeGame(home, playedMatch({}, 3), '2099-01-01T12:00Z');
  storeGame(home, playedMatch({ lastLevel: 2 }, 2), '2099-01-02T12:00Z');
  const terminal = play(home, 'match');
  for (const text of ['Play 👍', 'Tiger']) await clickText(terminal, text);
  await terminal.waitFor(/Level 1 of 7|Welcome back/);
  expect(terminal.text).toContain('Level 1 of 7');
});

test('switching to another child asks before it ends a game', async () => {
  const terminal = play(await withFox(), 'match --profile tiger');
  for (const text of ['Profile', 'Switch', 'Fox']) await clickText(terminal, text);
  await terminal.waitFor(/Tiger's game is not over[^]*► Keep playing/);
  terminal.type(KEYS.enter);
  await terminal.waitFor(/· Tiger[^]*Paused/);
  for (const text of ['Profile', 'Switch', 'Fox', 'End game']) await clickText(terminal, text);
  await terminal.waitFor(/· Fox[^]*turn two cards/);
});

test('a picture is chosen in the form, and kept', async () => {
  const home = temporaryFolder();
  const terminal = play(home, 'match');
  for (const text of ['Play 👍', 'New profile', '🚀', '+', 'Save']) await clickText(terminal, text);
  const stored = () =>
    readFileSync(join(home, 'profiles', readdirSync(join(home, 'profiles'))[0]), 'utf8');
  await expect.poll(() => JSON.parse(stored())).toMatchObject({ version: 1, picture: '🚀' });
});

test('profiles are added and removed from the shell', async () => {
  const home = homeWithChoices();
  const profiles = (line) => run(['profiles', ...line.split(' ')], { home });
  const refused = (words) => ({ code: 2, stderr: expect.stringContaining(words) });
  await profiles('add Fox --age 4 --gender Female --colour RED');
  expect(await profiles('add fox')).toMatchObject(refused('That name is taken'));
  expect(await profiles('add Owl --age 0')).toMatchObject(refused('from 1 to 120'));
  expect(await profiles('remove Owl --yes')).toMatchObject(refused('Choose from: Fox, Tiger.'));
  expect(await profiles('remove tiger')).toMatchObject(
    refused('Add --yes to remove the profile "Tiger" and its 1 game'),
  );
  expect(await report(home, 'history')).toHaveLength(3);

  expect(await profiles('remove tiger --yes')).toMatchObject({ code: 0 });
  expect(await report(home, 'profiles')).toMatchObject([
    { name: 'Fox', age: 4, gender: 'female', colour: 'red' },
  ]);
  expect([(await report(home, 'history')).length, readdirSync(join(home, 'choices'))]).toEqual([
    2,
    [],
  ]);
});

test('removing the profile that is playing ends its game, and leaves nothing of it', async () => {
  const home = await withFox();
  const terminal = play(home, 'match --profile tiger');
  for (const text of ['Profile', 'Remove']) await clickText(terminal, text);
  await terminal.waitFor('Which profile');
  terminal.type(KEYS.enter);
  await terminal.waitFor(/"Tiger" and its 2 games/);
  terminal.type(KEYS.right + KEYS.enter);
  await terminal.waitFor('turn two cards');
  expect(terminal.text).not.toMatch(/Tiger|Not being saved/);
  expect(await report(home, 'profiles')).toMatchObject([{ name: 'Fox' }]);
  expect(await report(home, 'history --game match')).toEqual([]);
});

test.each(['match', 'duel', 'couples'])(
  '%s takes keys with only a damaged profile',
  async (game) => {
    const home = sampleHome();
    rewrite(join(home, 'profiles', TIGER_FILE), () => '{');
    const terminal = play(home, game);
    for (const text of ['Profile', 'Remove']) await clickText(terminal, text);
    await terminal.waitFor(/There is no profile to remove[^]*is damaged/);
    terminal.type(KEYS.right + KEYS.enter + KEYS.escape);
    await terminal.waitFor('Favourites');
  },
);

test('a form that shows a problem still takes keys beside a damaged profile', async () => {
  const home = sampleHome();
  rewrite(join(home, 'profiles', TIGER_FILE), () => '{');
  const terminal = play(home, 'match');
  for (const text of ['Play 👍', 'New profile', 'Save']) await clickText(terminal, text);
  await terminal.waitFor('An age is');
  terminal.type('4\r');
  await terminal.waitFor('Level 1 of 6');
});

test('an unknown language is refused with the choices', async () => {
  const { code, stderr } = await run(['--lang', 'xx']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('en, es, fr, de, pt')]);
});
