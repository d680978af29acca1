import { I2C_CLAIMS, type PartKind } from './kind.js';

/** Bits of the MCP23017's ports. The buttons and the backlight's colours are all active low. */
export const RGB_SHIELD = {
  address: 0x20,
  portA: { buttons: { select: 0, right: 1, down: 2, up: 3, left: 4 }, red: 6, green: 7 },
  portB: { lcd: { rs: 7, rw: 6, e: 5, data: [4, 3, 2, 1] }, blue: 0 },
} as const;

/** The two halves of the Adafruit shield, which share its expander. */
export interface RgbLcd {
  readonly type: 'rgb-lcd';
}

export interface ExpanderButtons {
  readonly type: 'expander-buttons';
}

const NOTHING_TO_CHOOSE = { options: [], choose: () => undefined, toOptions: () => ({}) };

export const rgbLcdKind: PartKind<RgbLcd> = {
  ...NOTHING_TO_CHOOSE,
  place: 'display',
  claims: () => I2C_CLAIMS,
};

export const expanderButtonsKind: PartKind<ExpanderButtons> = {
  ...NOTHING_TO_CHOOSE,
  place: 'input',
  needs: 'rgb-lcd',
  claims: () => [],
};
