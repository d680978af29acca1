import type { PartKind } from '../part.js';
import { button } from './button.js';
import { joystick } from './joystick.js';
import { keypadKeys, keypadLcd } from './keypad-shield.js';
import { lcdBackpack } from './lcd-backpack.js';
import { lcd } from './lcd.js';
import { led } from './led.js';
import { motor } from './motor.js';
import { photoresistor } from './photoresistor.js';
import { pir } from './pir.js';
import { potentiometer } from './potentiometer.js';
import { relay } from './relay.js';
import { resistor } from './resistor.js';
import { rgbLed } from './rgb-led.js';
import { rgbShield } from './rgb-shield.js';
import { continuousServo, servo } from './servo.js';
import { sevenSegment } from './seven-segment.js';
import { buzzer, piezo } from './sounders.js';
import { slideSwitch, toggleSwitch } from './switch.js';
import { lm35, tmp36 } from './thermometers.js';

/** Every kind of part, under its `type`, in the manual's order. */
export const PARTS: Readonly<Record<string, PartKind>> = {
  led,
  'rgb-led': rgbLed,
  'seven-segment': sevenSegment,
  button,
  switch: toggleSwitch,
  'slide-switch': slideSwitch,
  potentiometer,
  joystick,
  photoresistor,
  tmp36,
  lm35,
  pir,
  servo,
  'continuous-servo': continuousServo,
  motor,
  relay,
  buzzer,
  piezo,
  resistor,
  lcd,
  'lcd-backpack': lcdBackpack,
  'keypad-lcd': keypadLcd,
  'keypad-keys': keypadKeys,
  'rgb-shield': rgbShield,
};
