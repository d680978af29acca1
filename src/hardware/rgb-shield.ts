/** Bits of the MCP23017's ports. The buttons and the backlight's colours are all active low. */
export const RGB_SHIELD = {
  address: 0x20,
  portA: { buttons: { select: 0, right: 1, down: 2, up: 3, left: 4 }, red: 6, green: 7 },
  portB: { lcd: { rs: 7, rw: 6, e: 5, data: [4, 3, 2, 1] }, blue: 0 },
} as const;
