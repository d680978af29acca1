import { nibbleToPort } from '../../hardware/lcd/lines.js';
import { RGB_SHIELD } from '../../hardware/rgb-shield.js';
import { Mcp23017 } from '../devices/mcp23017.js';
import { lcdPinsAt, type PartModel, type Surroundings } from './model.js';

export function rgbShieldModel({ uno, lcd, closed, options, onChange }: Surroundings): PartModel {
  const { address, portA, portB } = RGB_SHIELD;
  const expander: Mcp23017 = new Mcp23017(
    address,
    () => {
      lcd.setPins(lcdPinsAt(portB.lcd, expander.drive(1).high));
      onChange();
    },
    (side) => {
      if (side === 1) return { low: 0, high: nibbleToPort(portB.lcd, lcd.output ?? 0) };
      return {
        low: [...closed].reduce((mask, key) => mask | (1 << portA.buttons[key]), 0),
        high: 0,
      };
    },
  );
  uno.i2c.device = expander;

  return {
    backlight() {
      const isLit = (side: 0 | 1, bit: number) => (expander.drive(side).low & (1 << bit)) !== 0;
      const [red, green, blue] = [isLit(0, portA.red), isLit(0, portA.green), isLit(1, portB.blue)];
      if (options.oneColour) return red ? 'plain' : null;
      if (!blue && (red || green)) return green ? 'green' : 'red';
      return red || blue ? 'plain' : null;
    },
  };
}
