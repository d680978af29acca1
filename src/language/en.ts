import { en as rule } from 'make-plural/cardinals';
import { plurals } from './plurals.js';

const counted = plurals(rule);
const pairs = counted({ one: '# pair', other: '# pairs' });
const games = counted({ one: '# game', other: '# games' });
const days = counted({ one: '# day', other: '# days' });

/** Every other language must have each of these messages, or the build fails. */
export type Messages = typeof en;

// prettier-ignore
export const en = {
  /** Words that are looked up by their English. */
  terms: {
    Match: 'Match', Duel: 'Duel', Couples: 'Couples', Chain: 'Chain', Arrows: 'Arrows', Span: 'Span',
    Level: 'Level', Round: 'Round', Player: 'Player', Click: 'Click', Press: 'Press',
    Guest: 'Guest', Computer: 'Computer',
    Enter: 'Enter', Esc: 'Esc', Space: 'Space', Del: 'Del',
    favourites: 'favourites', animals: 'animals', nature: 'nature', food: 'food', travel: 'travel',
    play: 'play', things: 'things', faces: 'faces',
    counting: 'counting', words: 'words', letters: 'letters', sums: 'sums',
    easy: 'easy', medium: 'medium', hard: 'hard', story: 'story', practice: 'practice',
    initials: 'initials', forwards: 'forwards', backwards: 'backwards',
    male: 'male', female: 'female', unsaid: 'not said', blue: 'blue', yellow: 'yellow', red: 'red',
  },
  /** In big letters: capitals with no accents, and a cheer has nine at most. */
  big: {
    match: 'MATCH', duel: 'DUEL', couples: 'COUPLES', paused: 'PAUSED', draw: 'A DRAW', hooray: 'HOORAY',
    1: 'GOOD JOB', 2: 'WELL DONE', 3: 'SUPER', won: 'YOU WIN',
  },
  launcher: {
    match: 'Seven levels of pairs for children. Take all the time you like.',
    duel: 'Take turns to find pairs: two to four players, or you and the computer.',
    couples: 'Remember the cards, then find the pairs against the clock.',
    chain: 'One sequence, which grows by an arrow each round. How far can you go?',
    arrows: 'Repeat the sequence, on an Arduino Uno or a simulated one.',
    span: 'How many arrows can you hold in mind, forwards or backwards?',
    play: 'or click: play',
  },

  back: 'Back', cancel: 'Cancel', change: 'Change', choose: 'Choose', close: 'Close', exit: 'Exit',
  field: 'Field', item: 'Item', menu: 'Menu', move: 'Move', play: 'Play', remove: 'Remove', row: 'Row',
  save: 'Save', start: 'Start', theme: 'Theme', soundOn: 'Sound on', soundOff: 'Sound off',
  game: 'Game', profile: 'Profile', level: 'Level', score: 'Score', step: 'Step', time: 'Time',
  pairs,
  decimalMark: '.',
  fromTo: (first: string, last: string) => `${first} to ${last}`,
  levels: (first: number, last: number) => (first === last ? `level ${first}` : `levels ${first} to ${last}`),
  numberRange: (min: string, max: string) => `Give a number from ${min} to ${max}.`,

  warnings: {
    more: (count: number) => `+${count} more`,
    smallWindow: (needed: string, size: string) => `Paused: the window is too small.\nIt needs ${needed}, and is ${size}.`,
    noSound: (tried: string) => `No sound: no player works here (tried ${tried}). The game goes on without it.`,
    rigAway: 'The board does not answer. Check its cable, or use the keyboard.',
    holdLeft: 'To leave, hold the LEFT button for two seconds.',
    notSaved: (cause: string) => `Not being saved: ${cause}. Set MEMORUNO_HOME to another folder.`,
    gameRemoved: 'Not being saved: this game has been removed from the history.',
  },
  /** The four menus' names have 22 letters between them at most. */
  menus: {
    game: 'Game', profile: 'Profile', report: 'Report', exit: 'Exit',
    new: 'New', end: 'End', current: 'Current', newProfile: 'New', switch: 'Switch',
  },
  players: {
    who: 'Who is playing?', new: 'new', newProfile: 'New profile', current: 'Current profile',
    aboutNew: 'A new player! The name and the age can be changed later, under Profile.',
    aboutGuest: "A guest's games belong to no profile.",
    name: 'Name', gender: 'Gender', age: 'Age', colour: 'Colour', picture: 'Picture',
    noName: 'Please type a name.',
    controls: 'A name cannot hold control characters.',
    tooLong: (most: number) => `That name is too long: ${most} letters at most.`,
    taken: 'That name is taken. Please choose another.',
    badAge: (min: number, max: number) => `An age is a whole number from ${min} to ${max}.`,
    whichToRemove: 'Which profile is to be removed?', noneToRemove: 'There is no profile to remove.',
    endGame: 'End the game?', keepPlaying: 'Keep playing',
    notOver: (playing: string, next: string) => `${playing}'s game is not over. End it, so that ${next} can play? Its score so far is kept.`,
  },
  board: {
    turn: 'or click: turn a card', pause: 'Pause or exit', paused: 'Paused. The clock has stopped.',
    carryOn: 'Carry on', endGame: 'End game', playAgain: 'Play again',
    turnACard: 'Turn a card!', whereIsOther: 'Where is the other?', howMany: 'How many?',
    allFound: 'All found!', photo: 'photo',
    callOut: (name: string) => `${name}!`,
    toFind: (count: number) => `${pairs(count)} to find`,
    card: (number: number) => `card ${number}`,
  },
  /** For a rig's LCD, which has 16 columns and drops accents. */
  lcd: {
    who: 'Who is playing?', pairsLeft: 'Pairs left', look: 'Look', over: 'Game over', plays: 'plays', wins: 'wins',
    points: (score: number) => `${score} pts`,
  },
  match: {
    title: 'Match the Picture',
    about: 'Match the Picture: turn two cards, and find the ones that are alike!',
    from: 'From level', upTo: 'Up to level', steps: 'Steps', byAge: 'by age', gentle: 'gentle', full: 'full',
    ownChoices: 'What you do not change here, each child gets as they had it last time.',
    limit: (pictures: number, last: number, needed: number) => `With ${pictures} different pictures, Match ends at level ${last}. Level ${last + 1} needs ${needed}.`,
    welcome: 'Welcome back!',
    stopped: (name: string, level: number) => `${name} stopped at level ${level} last time. Go on from there, or start again?`,
    goOn: (level: number) => `Go on from level ${level}`,
    levelOf: (level: number, last: number) => `Level ${level} of ${last}`,
    notAlike: 'Not alike. Try again!', aPair: 'A pair! Find another!', another: 'Find another pair!',
    turns: 'Turns', par: 'Par', seeStars: 'See your stars', next: 'Next level', again: 'Again',
    cleared: (first: number, last: number) => (first === last ? `Level ${last} cleared!` : `Levels ${first} to ${last} cleared!`),
    allCleared: (count: number) => `All ${count} levels cleared!`,
    stars: counted({ one: '# star', other: '# stars' }),
    turnCount: counted({ one: '# turn', other: '# turns' }),
    inTime: (what: string, time: string) => `${what} in ${time}`,
  },
  lessons: {
    counting: 'Count the things, and find their number.',
    words: "Find each picture's name.",
    letters: 'Find the small letter for each capital.',
    sums: 'Find the answer to each sum.',
  },
  duel: {
    about: 'Take turns to find pairs. Whoever finds the most wins!',
    pairs: 'Pairs', newPlayer: 'New player', rematch: 'Rematch', players: 'Players',
    who: (min: number, max: number) => `Who is playing? Choose ${min} to ${max}.`,
    seats: ['plays 1st', 'plays 2nd', 'plays 3rd', 'plays 4th'],
    full: (max: number) => `${max} can play at most. Choose a player again to take them out.`,
    needTwo: 'Choose two players first.', needOne: 'Choose one more player first.',
    tooFew: (theme: string, has: number, needed: number) => `${theme} has ${has} different pictures, and a duel needs ${needed}.`,
    enoughFor: (theme: string, most: number) => `${theme} has enough for ${most} pairs.`,
    turn: (name: string) => `${name}'s turn`,
    wins: (name: string) => `${name} wins!`,
    draw: 'It is a draw!', notAlike: 'Not alike. Remember them!', aPair: 'A pair!', goAgain: 'A pair! Go again!',
    thinking: 'Thinking...', versus: 'v',
  },
  couples: {
    about: 'Remember the cards, then find every pair before the time runs out!',
    times: 'Times', timesHeading: 'Seconds at level 1, from the next game on', ownTimes: 'own times',
    memoriseMs: 'Memorise time', playMs: 'Play time', flipMs: 'Flip time',
    chosenTimes: (look: string, play: string) => `${look} s to look and ${play} s to play`,
    limit: (pictures: number, cards: number) => `With ${pictures} different pictures, the boards of Couples stop growing at ${cards} cards.`,
    upTo: (cards: number) => `up to ${cards} cards`,
    remember: 'Remember them!', cleared: 'Cleared!', oops: 'Oops!', timeUp: 'Time is up!',
    levelsCleared: counted({ one: '# level cleared', other: '# levels cleared' }),
    newBest: 'A new best score!',
    best: (score: number) => `The best score is ${score}.`,
  },
  reports: {
    statistics: 'Statistics', history: 'History', best: 'Best scores', progress: 'Progress',
    everyone: 'Everyone', all: 'All', noGames: 'No games yet.', noSteps: 'No steps were made.',
    date: 'Date', duration: 'Duration', levels: 'Levels', setup: 'Setup', gameTime: 'Game time', steps: 'Steps',
    score: (score: number) => `score ${score}`,
    games: 'Games', profiles: 'Profiles', highest: 'Highest score', lowest: 'Lowest score',
    shortest: 'Minimum duration', longest: 'Maximum duration', total: 'Total duration', overTime: 'Scores over time',
  },
  playback: {
    title: 'Play Back', fromHere: 'Play from here', pause: 'Pause', play: 'Play', stepBack: 'Step back',
    slower: 'Slower', faster: 'Faster', playing: 'Playing', paused: 'Paused', end: 'The end',
    stepOf: (step: number, steps: number) => `step ${step} of ${steps}`,
  },
  removal: {
    heading: 'Remove?', keep: 'Keep', final: 'This cannot be undone.',
    question: (what: string) => `Remove ${what}?`,
    profile: (name: string, count: number) => `the profile "${name}" and its ${games(count)}`,
    sharedStay: (count: number) => `Its ${games(count)} with others will stay.`,
    game: (title: string, date: string, score: number) => `the game of ${title} from ${date}, with its score of ${score}`,
    fromAll: "It goes from every player's history.", fromOwn: 'It goes from the history, scores and progress.',
  },
  progress: {
    noProfile: 'Progress is kept for each profile, and there is none yet.',
    period: 'Day or week', day: 'By day', week: 'By week', dayBars: 'A bar a day', weekBars: 'A bar a week',
    lower: 'Lower is better.', higher: 'Higher is better.',
    span: 'Memory span', forgotten: 'Forgotten cards', turns: 'Turns against par',
    nothing: (titles: string) => `Too little to tell: nothing has been finished in ${titles}.`,
    tooFewDays: (name: string, task: string, count: number, needed: number) => `Too little to tell: ${name} has played ${task} on ${days(count)}, and a trend needs ${needed}.`,
    change: (from: string, to: string, count: number) => `from ${from} to ${to} over ${count} days of play`,
    spanSteady: (name: string, task: string, span: string) => `${name} is steady ${task}, with a span of about ${span}.`,
    spanRose: (name: string, task: string, change: string) => `${name} is improving ${task}: the span rose ${change}.`,
    spanFell: (name: string, task: string, change: string) => `${name} has found it harder ${task} lately: the span fell ${change}.`,
    better: (name: string, task: string, change: string) => `${name} is improving at ${task}: forgotten cards fell ${change}.`,
    worse: (name: string, task: string, change: string) => `${name} has found ${task} harder lately: forgotten cards rose ${change}.`,
    quicker: (name: string, task: string, change: string) => `${name} forgets about as much at ${task}, and is quicker: ${change}.`,
    mastered: (name: string, task: string) => `${name} forgets next to nothing at ${task}, and may enjoy a harder one.`,
    steady: (name: string, task: string, cards: string) => `${name} is steady at ${task}, with about ${cards} forgotten each time.`,
  },
  /** What a child calls a picture, where that is not CLDR's name: "🌳 tree, 🧀 cheese". English has the catalogue's. */
  childNames: '',
};
