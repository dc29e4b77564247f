// Downloading the record, and opening a record or a solution.

import { choose } from "./dialogs.js";
import { html } from "./dom.js";
import { call, refused } from "./rpc.js";
import { ask, hand, inGame, take } from "./session.js";
import { tell } from "./words.js";

const LARGEST_FILE = 64 << 20; // the server takes no longer request

export const download = inGame(async () => {
  const { variant, deal, puzzle } = hand.state;
  const { text } = await ask("record");
  const href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  html("a", { href, download: `${variant}-${deal ?? puzzle ?? "game"}.jsonl` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
});

export const openFile = inGame(async (file) => {
  if (file.size > LARGEST_FILE) return tell(`${file.name} is larger than ${LARGEST_FILE >> 20} MB.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return tell(`${file.name} can't be read.`);
  const text = decode(new Uint8Array(bytes));
  const load = async (start) => take(await call("load", { text, ...start }), { at: 0 });
  if (text.trimStart().startsWith("{")) return load({}); // a record says what it is

  // A list of moves may not say what it solves: try the game in hand, and then ask.
  const { variant, deal, puzzle, options } = hand.state;
  const alone = await reasonAgainst(load({}));
  const inHand = alone && (await reasonAgainst(load({ variant, deal, puzzle, options })));
  if (!inHand) return;
  const trouble = inHand === alone ? alone : `${alone}.\nNor does it fit the game in hand: ${inHand}`;
  choose({ title: `Which game is ${file.name}?`, trouble, blank: "", then: load });
});

const reasonAgainst = (attempt) => attempt.then(() => null, (error) => refused(error) ?? error.message);

/** The protocol takes text, so the page tells UTF-16, UTF-8 and Windows-1251 apart itself. */
function decode(bytes) {
  const zeros = (parity) => bytes.slice(0, 400).filter((byte, n) => !byte && n % 2 === parity).length;
  const read = (encoding, fatal) => new TextDecoder(encoding, { fatal }).decode(bytes);
  const mark = (bytes[0] << 8) | bytes[1];
  if (mark === 0xfeff || (mark !== 0xfffe && zeros(0) > zeros(1))) return read("utf-16be");
  if (mark === 0xfffe || zeros(1)) return read("utf-16le");
  try {
    return read("utf-8", true);
  } catch {
    return read("windows-1251");
  }
}
