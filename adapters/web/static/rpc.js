// The pipe's protocol, by POST.

export const NO_SUCH_GAME = 4;

/** What the server refused, or a server that is gone. The message is for the player. */
export class Refusal extends Error {
  constructor({ message, code }) {
    super(message);
    this.code = code;
  }
}

export async function call(method, params = {}) {
  const reply = await fetch("rpc", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  })
    .then((response) => response.json())
    .catch(() => ({ error: { message: "The server doesn't answer. Is pasyans web running?" } }));
  if (reply.error) throw new Refusal(reply.error);
  return reply.result;
}

/** For `.catch`: a refusal becomes null, and a fault of our own stays a fault. */
export function refused(error) {
  if (error instanceof Refusal) return null;
  throw error;
}

/** The parts of `t1-t2:3`, or of an action such as `swap:t1:t4`. */
export function parseMove(move) {
  const [head, ...args] = move.split(":");
  const [from, to] = head.split("-");
  return to ? { move, from, to, count: Number(args[0] ?? 1) } : { move, action: head, args };
}

export const spellMove = (from, to, count) => `${from}-${to}${count > 1 ? `:${count}` : ""}`;
