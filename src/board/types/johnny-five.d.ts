// The published types leave out components and controllers, which are most of what we use.
declare module 'johnny-five' {
  import type { EventEmitter } from 'node:events';
  import type { Firmata } from 'firmata-io';

  export interface Board extends EventEmitter {
    readonly io: Firmata;
    pinMode(pin: number, mode: number): this;
    digitalRead(pin: number, callback: (level: number) => void): this;
    analogRead(channel: number, callback: (reading: number) => void): this;
    analogWrite(pin: number, duty: number): this;
    i2cConfig(readDelayUs: number): this;
    i2cWrite(address: number, bytes: number[]): this;
    i2cRead(
      address: number,
      register: number,
      count: number,
      callback: (bytes: number[]) => void,
    ): this;
    i2cReadOnce(address: number, count: number, callback: () => void): this;
    i2cReadOnce(address: number, register: number, count: number, callback: () => void): this;
  }

  export interface LCD {
    command(mode: number, value?: number): this;
    cursor(row: number, column: number): this;
    print(text: string, options?: { dontProcessSpecials: boolean }): this;
  }

  const five: {
    Board: {
      new (options: { io: Firmata; repl: false; sigint: false; debug: false }): Board;
      Component: (this: object, options: { board: Board }) => void;
      Pins: { normalize: { clear(): void } };
      readonly cache: Board[];
    };
    LCD: new (options: {
      board: Board;
      controller?: string | PropertyDescriptorMap;
      pins?: number[];
    }) => LCD;
    Button: new (options: { board: Board; pin: number; isPullup: boolean }) => EventEmitter;
  };
  export default five;
}
