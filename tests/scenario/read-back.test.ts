import { expect, test } from 'vitest';
import { makeFrame } from '../../src/lcd/frame.js';
import { Eye } from '../../src/scenario/targets/eye.js';
import { ReadBack } from '../../src/scenario/targets/read-back.js';
import { DEFAULT_RIGS } from '../../src/hardware/rig.js';
import { Connection } from '../../src/board/connection.js';
import { findLcd } from '../../src/board/rigs/find-lcd.js';
import { startUno } from '../support/board.js';

test.each(['breadboard', 'rgb-shield'])(
  'on the %s a test sees what the LCD holds, not what was sent',
  async (kind) => {
    const uno = await startUno({ rig: DEFAULT_RIGS[kind] });
    const connection = await Connection.open(await uno.open(57_600), uno.name);
    const { display } = await findLcd(connection, DEFAULT_RIGS[kind]);
    await display.show(makeFrame('WHAT WAS SENT', ''));
    await uno.act('lcd-scramble');
    const eye = new Eye();
    await new ReadBack(display, eye).refresh();
    expect(eye.frame.rows).toEqual(uno.lcd.rows);
    expect(eye.frame.rows[0]).not.toContain('SENT');
  },
);
