/** All that a chip does between two cycles, in a stretch where it heeds nothing outside itself. */
export interface Stretch {
  readonly fromCycle: number;
  /** To the ports' DDR and PORT registers. */
  readonly writes: readonly (readonly [cycle: number, address: number, value: number])[];
  readonly to: ProcessorState;
}

export interface ProcessorState {
  readonly cycle: number;
  readonly pc: number;
  /** The bytes of the data space that differ from those at the start of the stretch. */
  readonly changes: readonly (readonly [address: number, value: number])[];
  /** Each timer's fields. */
  readonly timers: readonly object[];
}
