// What needs no place on the breadboard: modules with a row of pins, and shields.
import { leadFrom, type Block } from '../draft.js';

const BY_NAME = 'Go by the names printed beside the pins, as their order varies.';
const FEMALE = 'Use wires with a socket at one end (female to male).';

export const BACKPACK_BLOCK: Block = {
  name: 'the LCD',
  ways: [
    [
      {
        stage: 'power',
        title: "Wire the LCD's power",
        note: `The four pins are on the backpack, the small board behind the LCD. ${BY_NAME} ${FEMALE}`,
        parts: ['lcd'],
        leads: [leadFrom('lcd:GND'), leadFrom('lcd:VCC')],
      },
      {
        stage: 'text',
        title: "Wire the LCD's two signals",
        leads: [leadFrom('lcd:SDA'), leadFrom('lcd:SCL')],
      },
    ],
  ],
};

export const STICK_BLOCK: Block = {
  name: 'the stick',
  ways: [
    [
      {
        stage: 'stick',
        title: "Wire the stick's power",
        note: `${BY_NAME} ${FEMALE}`,
        parts: ['stick'],
        leads: [leadFrom('stick:GND'), leadFrom('stick:VCC')],
      },
      {
        stage: 'stick',
        title: "Wire the stick's signals",
        note: 'On some sticks these pins are called HORZ, VERT and SEL.',
        leads: [leadFrom('stick:HORZ'), leadFrom('stick:VERT'), leadFrom('stick:SEL')],
      },
    ],
  ],
};

export function shieldBlock(parts: readonly string[], hasWires: boolean): Block {
  const covered =
    " It covers the Uno's sockets, so each wire goes to the pin of the same name on the shield. If the shield has only bare holes there, solder sockets to them first.";
  const note = `Line up every pin with its socket before you press, and press evenly.${hasWires ? covered : ''}`;
  return {
    name: 'the shield',
    ways: [[{ stage: 'power', title: 'Press the shield onto the Uno', note, parts }]],
  };
}
