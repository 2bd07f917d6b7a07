// What the server sends: see src/web/view.

/** Runs of text, each with the element that it is in. */
type Line = [text: string, element: "b" | "code" | null][];
type Cell = { x: number; y: number };
/** In hundredths of a tile. */
type Point = [x: number, y: number];
type Figure = { art: string; label: string };
type Placement = { cell: Cell; rotation: string };
type Follower = { position: number; piece: string };
type Move = { placement: Placement; follower: Follower | null };

interface Words {
  version: string;
  language: string;
  languages: { code: string; name: string }[];
  words: Record<string, string>;
}

interface View {
  /** On the bot's clock, in milliseconds, like every time here. */
  now: number;
  table: Table;
  you: You;
}

interface Table {
  stamp: number;
  rules: Line[];
  ratings: Line[];
  lobby: Lobby | null;
  game: Game | null;
}

interface Lobby {
  players: { name: string; colour: string; person: boolean }[];
  most: number;
  colours: string[];
  levels: string[];
  switches: { name: string; on: boolean; isRuleSet: boolean }[];
  clocks: { name: string; label: string; on: boolean }[];
}

interface Game {
  id: string;
  over: boolean;
  status: Line;
  tilesLeft: string;
  players: Player[];
  board: Board;
  hand: { seat: number; faces: Figure[]; spots: Spot[] } | null;
  clockEnds: number | null;
  log: Told[];
  proposal: { id: number; lines: Line[] } | null;
  aids: Aids | null;
}

type Player = { name: string; colour: string; paint: string; note: string | null };
type Spot = { cell: Cell; label: string; fits: number[] };
type Stock = { name: string; art: string; count: number; of?: number };

interface Told {
  seat: number;
  cell: Cell;
  art: string;
  lines: Line[];
  points: { seat: number; points: number }[];
}

interface Board {
  moves: number;
  tiles: (Figure & { cell: Cell })[];
  pieces: (Figure & { cell: Cell; at: Point })[];
  seats: { score: number; supply: Stock[]; last: Cell | null }[];
  scored: Cell[];
}

interface Aids {
  tiles: (Figure & { count: number })[];
  holes: Cell[];
  ranking: { seat: number; place: number; total: number; parts: number[] }[];
  sums: Line[];
}

/** A browser that moves for nobody has only `code` and `can`. */
interface You {
  code?: { text: string; ends: number } | null;
  can: string[];
  name?: string;
  shared?: boolean;
  movesFor?: Line;
  seat?: number | null;
  lobbySeat?: number | null;
  stats?: Line[];
  turn?: Turn | null;
}

interface Turn {
  /** By face, then by position. */
  anchors: Point[][];
  /** By position, then by piece. */
  figures: Record<string, Figure>[];
  choices: Choice[];
  hint: { chosen: Move; why: Line } | null;
}

type Square = { position: number; pieces: string[]; label: string };
type Choice = { placement: Placement; face: number; squares: Square[] };
