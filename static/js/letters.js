// The letter that a key stands for in a shortcut: its own, or in an alphabet other than the Latin,
// the one at its place on a QWERTY keyboard.

const OTHER_ALPHABET = /^[^\p{Script=Latin}\p{Script=Common}]+$/u;

// A browser that fills in a field sends no key.
export const letterOf = ({ key = "", code }) => (OTHER_ALPHABET.test(key) ? code.replace("Key", "") : key).toLowerCase();
