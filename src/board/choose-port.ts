import { describePort, findPort, listPorts, type PortInfo } from './ports.js';
import { SerialDevice } from './serial-device.js';

export interface PortChoice {
  readonly ports: readonly PortInfo[];
  /** Undefined when no port was named, and no Uno is plugged in. */
  readonly device?: SerialDevice;
  readonly listed?: PortInfo;
  readonly description: string;
}

export const NO_PORT: PortChoice = { ports: [], description: '' };

/** The port that was named, listed or not, or else the likeliest Uno. */
export async function choosePort(named?: string): Promise<PortChoice> {
  const ports = await listPorts();
  const listed = findPort(ports, named);
  const path = named ?? listed?.path;
  if (path === undefined) return { ...NO_PORT, ports };
  const device = new SerialDevice(path);
  return { ports, device, listed, description: listed ? describePort(listed) : device.name };
}
