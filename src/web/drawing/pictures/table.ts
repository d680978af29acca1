import type { Art, Look, Picture } from '../art.js';
import * as wokwi from './borrowed.js';
import { chip, motor, relay, touchPads } from './chips.js';
import { bareLcd, i2cLcd, keypadKeys, keypadLcd, rgbShield } from './lcds.js';
import { digits, matrix } from './led-displays.js';
import { BOARDS } from './module.js';

/** Each type's picture. A type with none is drawn as a chip on a blue board. */
const PICTURES: Readonly<Partial<Record<string, Picture>>> = {
  led: wokwi.led,
  'rgb-led': wokwi.rgbLed,
  'seven-segment': digits(() => 1),
  button: wokwi.button,
  switch: wokwi.slideSwitch,
  'slide-switch': wokwi.slideSwitch,
  potentiometer: wokwi.potentiometer,
  joystick: wokwi.joystick,
  photoresistor: wokwi.photoresistor,
  tmp36: chip(BOARDS.black),
  lm35: chip(BOARDS.black),
  pir: wokwi.pir,
  servo: wokwi.servo,
  'continuous-servo': wokwi.continuousServo,
  motor,
  relay,
  buzzer: wokwi.sounder,
  piezo: wokwi.sounder,
  resistor: wokwi.resistor,
  lcd: bareLcd,
  'lcd-backpack': i2cLcd,
  'keypad-lcd': keypadLcd,
  'keypad-keys': keypadKeys,
  'rgb-shield': rgbShield,
  'grove-lcd': i2cLcd,
  'max7219-matrix': matrix,
  'max7219-digits': digits((options) => Number(options.digits) * Number(options.devices)),
  'ht16k33-matrix': matrix,
  'ht16k33-digits': digits(() => 4),
  '74hc595': chip(BOARDS.black),
  mpu6050: wokwi.mpu6050,
  bme280: chip(BOARDS.purple),
  bmp280: chip(BOARDS.purple),
  mpr121: touchPads,
};

export function artOf(look: Look): Art {
  const picture = look.part.own ? undefined : PICTURES[look.part.type];
  return (picture ?? chip(BOARDS.blue))(look);
}
