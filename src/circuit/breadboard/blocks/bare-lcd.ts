import type { Block, Draft, Lead } from '../draft.js';
import { ROW_Y } from '../holes.js';
import type { Seat } from '../layout.js';
import { RESISTOR_NOTE, resistorSeat, seat } from './seat.js';

/** From pin 1 to pin 16. */
// prettier-ignore
export const LCD_HEADER = [
  'VSS', 'VDD', 'V0', 'RS', 'RW', 'E', 'D0', 'D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7', 'A', 'K',
] as const;
type LcdLeg = (typeof LCD_HEADER)[number];

/** At the right end of a half board, its body hangs off the board and leaves the left end free. */
export const LCD_COLUMNS = { first: 15, last: 30 };

const columnOf = (leg: LcdLeg) => LCD_COLUMNS.first + LCD_HEADER.indexOf(leg);
const leads = (...legs: LcdLeg[]): Lead[] =>
  legs.map((leg) => ({ serves: `lcd:${leg}`, from: `e${columnOf(leg)}` }));

/** It is 80 by 36 mm, with pin 1 at 8 mm from its left edge and 2.5 mm from its top. */
const LCD_SEAT: Seat = {
  id: 'lcd',
  legs: LCD_HEADER.map((leg) => ({ leg, hole: `a${columnOf(leg)}` })),
  body: {
    left: LCD_COLUMNS.first - 3.2,
    right: LCD_COLUMNS.first + 28.4,
    top: ROW_Y.a - 1.4,
    bottom: ROW_Y.a + 13.2,
  },
};

const LCD: Draft = [
  {
    stage: 'power',
    title: 'Push in the LCD',
    note: 'Its row of pins is at the top, and its screen hangs over the edge nearest you. Pin 1 is on the left. The pins must be soldered to the LCD: a loose strip of pins makes no contact.',
    seats: [LCD_SEAT],
  },
  { stage: 'power', title: "Wire the LCD's power", leads: leads('VSS', 'VDD') },
  {
    stage: 'power',
    title: "Push in the backlight's resistor",
    note: RESISTOR_NOTE,
    seats: [resistorSeat('lcd-resistor', `h${columnOf('A')}`, `d${columnOf('A')}`)],
  },
  {
    stage: 'power',
    title: 'Wire the backlight',
    leads: [{ serves: 'lcd-resistor:1', from: `j${columnOf('A')}` }, ...leads('K')],
  },
  { stage: 'text', title: "Wire the LCD's control pins", leads: leads('RS', 'RW', 'E') },
  {
    stage: 'text',
    title: "Wire the LCD's data pins",
    note: `The LCD's pins 7 to 10, in columns ${columnOf('D0')} to ${columnOf('D3')}, get no wires.`,
    leads: leads('D4', 'D5', 'D6', 'D7'),
  },
];

function trimmerAt(left: number): Draft {
  const [middle, right] = [left + 1, left + 2];
  const { legs, body } = seat(
    'trimmer',
    [
      ['GND', `f${left}`],
      ['SIG', `f${middle}`],
      ['VCC', `f${right}`],
    ],
    0.9,
    1.9,
  );
  return [
    {
      stage: 'contrast',
      title: 'Push in the trimmer',
      note: `If its middle leg stands apart from the other two, that leg goes further up column ${middle}, in g, h or i.`,
      seats: [{ id: 'trimmer', legs, body: { ...body, top: ROW_Y.i - 0.4 } }],
    },
    {
      stage: 'contrast',
      title: 'Wire the trimmer',
      leads: [
        { serves: 'trimmer:GND', from: `j${left}` },
        { serves: 'trimmer:VCC', from: `j${right}` },
        { serves: 'lcd:V0', from: `j${middle}`, to: `d${columnOf('V0')}` },
      ],
    },
  ];
}

export const BARE_LCD_BLOCKS: readonly Block[] = [
  { name: 'the LCD', ways: [LCD] },
  // No wires pass over the columns of the unused pins, which leaves room to turn it.
  { name: 'the trimmer', ways: [trimmerAt(columnOf('D0')), trimmerAt(columnOf('VDD'))] },
];
