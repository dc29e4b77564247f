// The shapes of what the server sends, for the JSDoc comments. docs/protocol.md says what they mean.

type Value = string | number | boolean;
type Options = Record<string, Value>;
type Vars = Record<string, Value | number[]>;
type Piles = Record<string, string[]>;
type Status = "playing" | "won" | "lost" | "stuck";
type Deal = number | string;

interface Effect {
  effect: string;
  from: string;
  to: string;
  up: boolean;
  cards: string[];
}

/** As much of a state as the table draws. */
interface Scene {
  piles: Piles;
  vars: Vars;
  moves: string[];
  picked: string[];
  locked: string[];
  effects: Effect[];
}

interface State extends Scene {
  game: string;
  variant: string;
  deal: Deal | null;
  puzzle: string | null;
  options: Options;
  status: Status;
  checked: boolean;
  move_count: number;
  seq: number;
  last_move: string | null;
  can_undo: boolean;
  can_redo: boolean;
  untold: [zone: string, below: number][];
}

/** A transfer has `from`, `to` and `count`, and an action has `action` and `args`. */
interface Move {
  move: string;
  from: string;
  to: string;
  count: number;
  action: string;
  args: string[];
}

interface Spot {
  kind: string;
  x: number;
  y: number;
  fan: string;
  room: number;
  shown: number | null;
  label: string;
  label_rank: string;
  title: string;
  cover: string[];
  opens: number[];
  clears: number[];
  tap: string;
  whole: boolean;
  visible: boolean;
  pairs: boolean;
  /** The page's own: the pile fans to the left. */
  mirrored?: boolean;
}

/** Where zones lie, in card units. */
interface Arrangement {
  width: number;
  height: number;
  zones: Record<string, Spot>;
}

interface Layout extends Arrangement {
  cards: Record<string, { rank: number; suit: string; colour: string }>;
  deck: string[];
  picks: string[];
  suits: Record<string, { sign: string; name: string; colour: string }>;
  vars: Record<string, { title: string; private: boolean }>;
}

interface Difficulty {
  level: string;
  chance: number;
  text: string;
}

interface Variant {
  name: string;
  title: string;
  family: string;
  aliases: string[];
  options: Record<string, { default: Value; about: string; choices: Value[] }>;
  puzzles: Record<string, string>;
  difficulty: Difficulty | null;
}

/** The params of `new`. */
interface Start {
  variant?: string | null;
  options?: Options;
  deal?: Deal | null;
  puzzle?: string | null;
  board?: Piles | Record<string, string> | null;
  vars?: Vars | null;
  winnable?: boolean;
}

interface Reason {
  template: string;
  plural?: string;
  arguments: Record<string, string | number | Reason | { card: string } | { zone: string }>;
}

interface Review {
  verdict: "won" | "winnable" | "lost" | "never" | "unknown";
  proved: boolean;
  better: string | null;
  lost_at: number | null;
  lost_by: number | null;
  winnable_until: number | null;
}

interface PastGame extends Pick<State, "game" | "variant" | "options" | "deal" | "puzzle"> {
  status: Status;
  move_count: number;
  seconds: number | null;
  created: string;
  counts: boolean;
}

interface Stats extends Pick<State, "variant" | "options"> {
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  fewest_moves: number | null;
  best_score: number | null;
  best_seconds: number | null;
}

/** What each method gives. */
interface Results {
  variants: Variant[];
  rules: { card: string[]; text: string; difficulty: Difficulty | null };
  layout: Layout;
  new: State;
  state: State;
  move: State;
  tap: State;
  put_back: State;
  tell: State;
  define: Variant;
  adopt: Variant;
  undo: State;
  redo: State;
  fork: State;
  load: State & { from_record: boolean; warnings: string[] };
  record: { text: string };
  timer: { seconds: number };
  ending: { moves: string[]; lost: boolean };
  hint: {
    move: string | null;
    outlook: "winning" | "lost" | "unknown";
    purpose?: Reason;
    can_look_longer?: boolean;
  };
  review: Review;
  library: { games: PastGame[]; count: number; stats: Stats[]; warnings: string[] };
}
