// Generated from src/web by: BASTIDE_WRITE_TYPES=1 cargo test --lib pages_types

type Aids = { tiles: Array<TilesLeft>, holes: Array<Cell>,
/**
 * Where points can come from. Each has a `ui-` message.
 */
sources: Array<string>, ranking: Array<Rank>, sums: Array<Line>, };

/**
 * The part of a feature that lies on one tile.
 */
type Area = { cell: Cell,
/**
 * Its shape, as a mask.
 */
art: string, holders: Array<Seat>, };

type Board = { moves: number, tiles: Array<LaidTile>, pieces: Array<StandingPiece>, seats: Array<Holdings>,
/**
 * The cells of what the last move scored.
 */
scored: Array<Cell>, dragon: Dragon | null, };

type Button = "join" | "leave" | "add" | "unseat" | "option" | "language" | "start" | "rematch" | "learn" | "hint" | "undo" | "reset" | "pause" | "resume" | "accept" | "refuse";

type Call = { fixture: number, occasion: string,
/**
 * The rules and the clock.
 */
terms: Array<Line>, players: Array<CalledPlayer>,
/**
 * Whether this browser's person has yet to press Ready.
 */
awaitsYou: boolean, };

type CalledPlayer = { name: string, ready: boolean,
/**
 * When they count as absent. None until they have been called.
 */
until: Time | null, };

type Candidate = { trial: Trial,
/**
 * None for a move that was played, and is not among the best.
 */
rank: number | null, played: boolean, chance: string, lead: string, why: Line, };

type Candidates = Array<Candidate>;

type Cell = { x: number, y: number };

type Choice = { placement: Placement, face: number, squares: Array<Square>, specials: Array<Offer>, };

type Chosen = { placement: Placement, follower: Follower | null,
/**
 * In place of a follower.
 */
tileAction?: TileAction, } | { dragon: Side, };

type Click = { stamp: TurnId, chosen: Chosen, };

type Club = { words: Words, tables: Array<Entry>, here: number, games: Array<Entry>,
/**
 * A heading, then a line for each player.
 */
ratings: Array<Line>,
/**
 * The same, of the current or last tournament. Empty if there has been none.
 */
standings: Array<Line>, };

type Code = { text: string, ends: Time,
/**
 * The name of the guest that it asks a seat for.
 */
guest: string | null, };

type CodeRequest = {
/**
 * That of someone who wants a guest's seat.
 */
name?: string, };

type Colour = "red" | "blue" | "yellow" | "green" | "black" | "pink";

type Contender = { name: string, colour: Colour,
/**
 * The colour, for CSS.
 */
paint: string, };

type Dragon = { label: string,
/**
 * Where it has stood in its walk, if that was within the last round. It is on the last cell.
 */
trail: Array<Cell>, };

/**
 * A table or a game.
 */
type Entry = { number: number, name: string, about: Line, };

/**
 * A picture, and what it shows for those who cannot see it.
 */
type Figure = { art: string, label: string, };

/**
 * All that a page needs to replay a finished game.
 */
type Finished = { words: Words, table: Table, };

type Follower = { position: Position, piece: Piece };

type Gain = { seat: Seat, points: number, };

type Game = { id: string, over: boolean,
/**
 * Whether a hint now would change what the game counts for.
 */
hintCosts: boolean,
/**
 * Whether the analysis board would open it.
 */
studiable: boolean, status: Line,
/**
 * Why the game stands still, if it does.
 */
halt: Line | null, tilesLeft: string, players: Array<Player>, board: Board,
/**
 * Who is to lay the tile or to move the dragon.
 */
seat: Seat | null, hand: Hand | null, walk: Walk | null, clockEnds: Time | null,
/**
 * Each seat's milliseconds on a chess clock. While `clockEnds` is set, it rules the one on turn.
 */
clocks: Array<number> | null, log: Array<MoveStory>,
/**
 * Where the tiles of the last round went and how they lie, for those who cannot see the map.
 */
placed: Array<string>, proposal: Proposal | null, aids: Aids | null,
/**
 * What is unfinished, and the fields that someone holds.
 */
features: Array<Line>,
/**
 * In a lesson, what to do next.
 */
lesson: Array<Line> | null, };

/**
 * An empty cell beside the map.
 */
type Gap = { cell: Cell, label: string,
/**
 * Whether the tile in hand fits.
 */
takes: boolean,
/**
 * The ids of the tiles still to be drawn that fit.
 */
fitting: Array<string>, odds: Line, };

type Hand = { seat: Seat,
/**
 * The tile in each of its distinct rotations.
 */
faces: Array<Figure>, spots: Array<Spot>, };

type Hint = { chosen: Chosen, why: Line, };

type Holdings = { score: number, supply: Array<Stock>, titles: Array<Figure>,
/**
 * Where they laid their last tile.
 */
last: Cell | null, };

/**
 * A kind of tile that is left.
 */
type Kept = { id: string, count: number,
/**
 * Whether it could be drawn and laid now.
 */
playable: boolean, art: string, label: string, };

type LaidTile = { cell: Cell, art: string, label: string, };

/**
 * A language, with its name for itself.
 */
type LanguageChoice = { code: string, name: string, };

/**
 * A time for each move.
 */
type Limit = { name: string, label: string, on: boolean, };

/**
 * Runs of text, each with the element that it is in, so that the page never parses markup.
 */
type Line = [text: string, element: "b" | "code" | null][];

type Lobby = { players: Array<Seated>, most: number,
/**
 * Those that are free.
 */
colours: Array<Colour>, levels: Array<string>, switches: Array<Toggle>, clocks: Array<Limit>, chessClocks: Array<Limit>, };

/**
 * The piece that a tile action moves, and where to.
 */
type Marker = { art: string, cell: Cell, at: Point, };

/**
 * A move that was made.
 */
type MoveStory = { seat: Seat, cell: Cell, art: string, lines: Array<Line>,
/**
 * What the map does not show, for whoever is next to move.
 */
notable: Array<Line>, points: Array<Gain>, };

/**
 * Why a player is not making their own moves. Each has a `ui-` message.
 */
type Note = "away" | "left" | "resigned" | "out-of-time" | "absent" | "ruled-out";

/**
 * Something to do in place of a follower. Its name has the messages `ui-do-` and `ui-pick-`.
 */
type Offer = { name: string, art: string,
/**
 * Indexes into the turn's. A recall has none.
 */
targets: Array<number>, };

type OpenStep = { side: Side, to: Cell, eats: boolean, label: Line, };

type Overlay = { areas: Array<Area>, tags: Array<Tag>, lines: Array<Line>, };

/**
 * All that follows the replay.
 */
type Past = { tilesLeft: string, aids: Aids | null, moves: number, tiles: Array<LaidTile>, pieces: Array<StandingPiece>, seats: Array<Holdings>,
/**
 * The cells of what the last move scored.
 */
scored: Array<Cell>, dragon: Dragon | null, };

type Pending = { text: string,
/**
 * From 0 to 1, where that can be told.
 */
share: number | null, };

type Piece = "follower" | "big" | "builder" | "pig" | "abbot";

type Placement = { cell: Cell, rotation: Rotation };

type Player = { name: string, colour: Colour,
/**
 * The colour, for CSS.
 */
paint: string, note: Note | null, };

/**
 * In hundredths of a tile.
 */
type Point = [number, number];

type Position = number;

type PositionView = { board: Board,
/**
 * A line may end sooner or later than its game.
 */
scores: Array<number>, status: Line, decider: Seat | null,
/**
 * The id of the tile in hand.
 */
hand: string | null,
/**
 * With the one in hand.
 */
tiles: Array<Kept>, gaps: Array<Gap>,
/**
 * Those open to the dragon.
 */
steps: Array<Trial>,
/**
 * The step that the game itself took from here.
 */
played: string | null, };

type Press = {
/**
 * As it would be typed in the room.
 */
say: string,
/**
 * The one that a vote is for.
 */
proposal?: number,
/**
 * Who says it, on a shared screen.
 */
name?: string, };

type Problem = { lines: Array<Line>,
/**
 * Whether this browser may see the solution.
 */
isOpen: boolean, mayAnswer: boolean,
/**
 * The day of the problem before it.
 */
earlier: number | null, };

type Proposal = { id: number, by: Seat, lines: Array<Line>, };

/**
 * The bot's clock, in milliseconds. It stands still while the homeserver is out of reach.
 */
type Pulse = { now: Time, running: boolean, };

type Rank = { seat: Seat, total: number,
/**
 * By source.
 */
parts: Array<number>, };

type Resigner = { name: string, colour: Colour, label: string, question: Line, };

type Review = {
/**
 * Each seat's chance, by moves made.
 */
chart: Array<Array<number>>,
/**
 * The same, in words.
 */
percents: Array<Array<string>>, turningPoints: Array<TurningPoint>,
/**
 * A heading, then each player's luck and losses.
 */
accounts: Array<Line>,
/**
 * By move.
 */
luck: Array<Line>, };

type Rotation = "R0" | "R90" | "R180" | "R270";

type Seat = number;

type Seated = { name: string, colour: Colour, person: boolean, };

type Side = "N" | "E" | "S" | "W";

type Solving = { step: string, };

type Spot = { cell: Cell, label: string,
/**
 * The faces that fit.
 */
fits: Array<number>, };

/**
 * A position where a piece may stand.
 */
type Square = { position: Position, pieces: Array<Piece>, label: string, };

type StandingPiece = { cell: Cell, at: Point, art: string, label: string, };

type Stock = { name: string, art: string, count: number,
/**
 * How many of the piece a player owns; none for goods.
 */
of: number | null, };

type Study = { words: Words,
/**
 * What names the game in an address. None while there is no game to show.
 */
query: string | null, players: Array<Contender>, moves: number, pending: Pending | null, review: Review | null, problem: Problem | null, };

/**
 * The part that is the same for everyone.
 */
type Table = { stamp: TurnId, rules: Array<Line>, primer: Array<Line>, ratings: Array<Line>, lobby: Lobby | null, game: Game | null, };

/**
 * What a feature pays, and where to say so.
 */
type Tag = { cell: Cell, at: Point, gains: Array<Gain>, };

/**
 * A place that the fairy, the princess or a portal may reach.
 */
type Target = { cell: Cell, at: Point,
/**
 * A portal has one for each piece that may go there.
 */
ways: Array<Way>, };

type TileAction = "recall" | { fairy: object } | { princess: object } | { portal: [Cell, Follower] };

type TilesLeft = { count: number, art: string, label: string, };

type Time = number;

type Toggle = { name: string, on: boolean, isRuleSet: boolean, };

/**
 * An action, as the map shows it before it is taken.
 */
type Trial = {
/**
 * As an address has it.
 */
step: string, label: string, cell: Cell,
/**
 * The tile as it would lie, or the dragon.
 */
figure: Figure, mark: Marker | null, };

/**
 * For each rotation that fits a cell, the tile alone and then with each tile action.
 */
type Trials = Array<Array<Trial>>;

/**
 * While the dragon walks it has only the hint, since the steps are there for all to see.
 */
type Turn = {
/**
 * By face, then by position.
 */
anchors: Array<Array<Point>>,
/**
 * By position, then by piece.
 */
figures: Array<{ [key in string]: Figure }>, choices: Array<Choice>,
/**
 * Those of all the choices, each once.
 */
targets: Array<Target>, hint: Hint | null, };

type TurnId = number;

type TurningPoint = {
/**
 * The moves made before it.
 */
made: number, seat: Seat, line: Line, };

/**
 * Its parts are serialised beforehand, to be shared and compared.
 */
type View = { table: Table, you: You, now: Time, running: boolean, };

/**
 * A walk that waits for its next step.
 */
type Walk = {
/**
 * "step 2 of 6".
 */
count: string,
/**
 * What the move has done so far.
 */
lines: Array<Line>, steps: Array<OpenStep>, };

type Way = { tileAction: TileAction, art: string, label: Line, };

/**
 * The body of every refusal.
 */
type Why = { reason: string, };

type Words = { version: string, language: string, languages: Array<LanguageChoice>, words: { [key in string]: string }, };

/**
 * A browser that moves for nobody has at most a `code`, and the reason why it was `unlinked`.
 */
type You = { code: Code | null, unlinked: Line | null,
/**
 * The buttons that would work.
 */
can: Button[],
/**
 * The game that this table is kept for.
 */
call: Call | null,
/**
 * The other tables at which a game waits for this browser's person.
 */
calledTo: Array<number>, name: string | null, guest: boolean, shared: boolean, movesFor: Line | null, seat: Seat | null, lobbySeat: number | null, stats: Array<Line>, turn: Turn | null,
/**
 * Those for whom this browser could resign: on a shared screen, everyone.
 */
resigners: Array<Resigner>, };
