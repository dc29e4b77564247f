// Wins a FreeCell deal over the pipe, by following its hints: node examples/client.mjs 617
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const pipe = spawn("pasyans", ["pipe"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: pipe.stdout })[Symbol.asyncIterator]();
let id = 0;

async function call(method, params = {}) {
  pipe.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\n");
  const { result, error } = JSON.parse((await replies.next()).value);
  if (error) throw new Error(error.message);
  return result;
}

try {
  let state = await call("new", { variant: "freecell", deal: Number(process.argv[2] ?? 617) });
  while (state.status === "playing") {
    const { move } = await call("hint");
    if (!move) break;
    state = await call("move", { move });
  }
  console.log(`${state.status} after ${state.move_count} moves`);
  process.exitCode = state.status === "won" ? 0 : 1;
} finally {
  pipe.stdin.end();
}
