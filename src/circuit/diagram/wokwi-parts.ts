// Wokwi's types of part, and which of ours each one is.

/** A part's attributes. The names are in lower case. */
export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Options and inputs as a scenario would write them. */
export interface OurPart {
  readonly type: string;
  readonly options?: Readonly<Record<string, string | undefined>>;
  readonly inputs?: Readonly<Record<string, string | undefined>>;
}

export interface WokwiPart {
  /** Undefined if we lack the variant that the attributes choose. `isHigh`: a leg is wired to a supply. */
  ours(attributes: Attributes, isHigh: (leg: string) => boolean): OurPart | undefined;
  /** Its legs that have another name with us, and with null those that we do without. */
  readonly legs?: Readonly<Record<string, string | null>>;
}

const plain = (type: string): WokwiPart => ({ ours: () => ({ type }) });

const pushbutton: WokwiPart = {
  ours: ({ color }) => ({ type: 'button', options: { to: 'contact', color } }),
  legs: { '1.l': '1', '1.r': '1', '2.l': '2', '2.r': '2' },
};

const potentiometer: WokwiPart = {
  ours: ({ value }) => ({ type: 'potentiometer', inputs: { position: value } }),
};

const lcd = (size: string): WokwiPart => ({
  ours: ({ pins, i2caddress: address }) =>
    pins?.toLowerCase() === 'i2c'
      ? { type: 'lcd-backpack', options: { size, address } }
      : { type: 'lcd', options: { size } },
});

export const WOKWI_PARTS: Readonly<Record<string, WokwiPart>> = {
  'wokwi-led': { ours: ({ color }) => ({ type: 'led', options: { color } }) },
  'wokwi-rgb-led': { ours: ({ common = 'anode' }) => ({ type: 'rgb-led', options: { common } }) },
  'wokwi-7segment': {
    ours: ({ common = 'anode', digits = '1' }) =>
      digits === '1' ? { type: 'seven-segment', options: { common } } : undefined,
    legs: { 'COM.1': 'COM', 'COM.2': 'COM' },
  },
  'wokwi-pushbutton': pushbutton,
  'wokwi-pushbutton-6mm': pushbutton,
  'wokwi-slide-switch': { ours: ({ value }) => ({ type: 'slide-switch', inputs: { on: value } }) },
  'wokwi-potentiometer': potentiometer,
  'wokwi-slide-potentiometer': potentiometer,
  'wokwi-resistor': {
    ours: ({ value = '1000' }) => ({ type: 'resistor', options: { ohms: value } }),
  },
  'wokwi-analog-joystick': plain('joystick'),
  'wokwi-photoresistor-sensor': {
    ours: ({ lux }) => ({
      type: 'photoresistor',
      options: { brighter: 'lower' },
      inputs: { light: lux },
    }),
  },
  'wokwi-pir-motion-sensor': plain('pir'),
  'wokwi-servo': plain('servo'),
  // Wokwi's is a piezo. `active` is ours, and Wokwi passes over it.
  'wokwi-buzzer': {
    ours: ({ active }) => ({ type: active ? 'buzzer' : 'piezo' }),
    legs: { 1: '-', 2: '+' },
  },
  'wokwi-relay-module': plain('relay'),
  'wokwi-lcd1602': lcd('16x2'),
  'wokwi-lcd2004': lcd('20x4'),
  'wokwi-74hc595': plain('74hc595'),
  'wokwi-max7219-matrix': {
    ours: ({ chain }) => ({ type: 'max7219-matrix', options: { devices: chain } }),
    legs: { VCC: 'V+', 'V+.2': 'V+', 'VCC.2': 'V+', 'GND.2': 'GND', 'CS.2': 'CS', 'CLK.2': 'CLK' },
  },
  'wokwi-mpu6050': {
    ours: (attributes, isHigh) => ({
      type: 'mpu6050',
      options: { address: isHigh('AD0') ? '0x69' : '0x68' },
      inputs: {
        x: attributes.accelx,
        y: attributes.accely,
        z: attributes.accelz,
        gyroX: attributes.rotationx,
        gyroY: attributes.rotationy,
        gyroZ: attributes.rotationz,
        temperature: attributes.temperature,
      },
    }),
  },
  'board-bmp180': {
    ours: ({ temperature, pressure }) => ({
      type: 'bmp180',
      inputs: { temperature, pressure: pressure && `${pressure}Pa` },
    }),
    legs: { '3.3V': 'VCC', '3V3': 'VCC' },
  },
};

export const WOKWI_UNO = 'wokwi-arduino-uno';
