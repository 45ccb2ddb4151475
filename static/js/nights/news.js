// Hears a night's stamp over a socket. The stamp changes with the night, and begins with its round.

import { listen } from "../listening.js";
import { setServerTime } from "./time-left.js";

const SILENCE = 9000; // Two heartbeats, and a little.

export const roundOf = (stamp) => parseInt(stamp, 10);

// While no socket speaks, `onSilence` is called every second or two instead.
export function followNight(address, onStamp, onSilence = () => {}) {
  function onMessage(data) {
    const { stamp, now } = JSON.parse(data);
    setServerTime(now);
    onStamp(stamp);
  }

  const onCheck = (silentFor) => silentFor === Infinity && onSilence();
  listen({ address: () => address, silence: SILENCE, onMessage, onCheck });
}
