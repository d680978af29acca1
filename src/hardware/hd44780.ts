/** The HD44780's instructions. Each is its highest set bit, with options in the bits below. */
export const CLEAR_DISPLAY = 0x01;
export const RETURN_HOME = 0x02;
export const ENTRY_MODE = 0x04;
export const DISPLAY_CONTROL = 0x08;
export const SHIFT = 0x10;
export const FUNCTION_SET = 0x20;
export const SET_CGRAM_ADDRESS = 0x40;
export const SET_DDRAM_ADDRESS = 0x80;

export const ENTRY_INCREMENT = 0x02;
export const ENTRY_SHIFTS_DISPLAY = 0x01;
export const DISPLAY_ON = 0x04;
export const CURSOR_ON = 0x02;
export const CURSOR_BLINKS = 0x01;
export const SHIFT_DISPLAY = 0x08;
export const SHIFT_RIGHT = 0x04;
export const EIGHT_BIT = 0x10;
export const TWO_LINES = 0x08;

export const SECOND_ROW_ADDRESS = 0x40;
