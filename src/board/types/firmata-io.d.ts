// firmata-io ships no types. These cover what we use.
declare module 'firmata-io' {
  import type { EventEmitter } from 'node:events';

  export interface Firmata extends EventEmitter {
    readonly MODES: { readonly INPUT: number; readonly OUTPUT: number; readonly PULLUP: number };
    readonly pins: readonly { readonly supportedModes: readonly number[] }[];
    readonly firmware: { name?: string; version?: { major: number; minor: number } };
    readonly isReady: boolean;
    readonly versionReceived: boolean;
    readonly reportVersionTimeoutId: NodeJS.Timeout;
    reset(): void;
    queryFirmware(callback: () => void): void;
    queryCapabilities(callback: () => void): void;
    queryAnalogMapping(callback: () => void): void;
    queryPinState(pin: number, callback: () => void): void;
    setSamplingInterval(ms: number): void;
    digitalWrite(pin: number, value: number, enqueue?: boolean): void;
    writeDigitalPort(port: number): void;
  }

  const firmataIo: { Firmata: new (transport: EventEmitter, options: object) => Firmata };
  export default firmataIo;
}
