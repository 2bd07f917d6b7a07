// The analysis board's map: the position, the best moves over it, and the move that is tried.

import { isSameCell, word } from "../common/app.js";
import { at, byId, h, icon, iconButton, paint, paintEach, picture } from "../common/dom.js";
import { frame, reveal, zoomBy } from "../map/camera.js";
import { alike, choose, pick, rotate, study } from "./state.js";

export function paintMap() {
  const { whole, shown, draft } = study;
  if (!whole || !shown) return;
  const { tiles, pieces, seats, dragon } = shown.board;
  byId("map").ariaLabel = word("map");
  frame(tiles.map((tile) => tile.cell));
  paintEach(byId("tiles"), tiles, (it) => picture(it.art, it.label, at(it.cell)));
  paintEach(byId("pieces"), pieces, (it) => {
    return picture(it.art, it.label, { class: "piece", ...at(it.cell, it.at) });
  });
  const outlines = seats.flatMap(({ last }, seat) => {
    return last ? [{ class: "last", "--paint": whole.players[seat].paint, ...at(last) }] : [];
  });
  paintEach(byId("marks"), outlines, (mark) => h("div", mark));
  const lair = dragon?.trail.at(-1);
  paint(byId("dragon"), dragon, () => [
    dragon && lair && picture("figure/dragon", dragon.label, at(lair)),
  ]);
  paint(byId("spots"), [shown.gaps, study.gap], () => shown.gaps.map(gapButton));
  paint(byId("draft"), [draft, study.trials, shown.steps], () => drafted(shown));
  paintBest();
  paint(byId("zoom"), null, () => [
    iconButton("plus", word("zoom-in"), () => zoomBy(1.4)),
    iconButton("minus", word("zoom-out"), () => zoomBy(1 / 1.4)),
  ]);
}

/** @param {Gap} gap */
function gapButton(gap) {
  const { cell, label, takes, fitting } = gap;
  const attributes = {
    id: `gap-${cell.x}-${cell.y}`,
    class: takes ? "spot fits" : "spot",
    "aria-label": `${label}: ${word(takes ? "study-takes" : "study-gap")}`,
    "aria-pressed": gap === study.gap,
    click: () => pick(cell),
    ...at(cell),
  };
  const button = h("button", attributes, !takes && fitting.length === 0 && icon("cross"));
  button.addEventListener("focus", () => button.matches(":focus-visible") && reveal(cell));
  return button;
}

/** A cell shows the best move that uses it, and the value of that one and of the move played. */
function paintBest() {
  const best = study.draft ? [] : (study.best?.moves ?? []);
  const holes = study.draft ? [] : (study.best?.holes ?? []);
  const using = (/** @type {Cell} */ cell) => best.filter((it) => isSameCell(it.trial.cell, cell));
  const firsts = best.filter((it) => using(it.trial.cell)[0] === it);
  paint(byId("ghosts"), [firsts.map((it) => [it.trial, it.rank === 1]), holes], () => [
    ...firsts.flatMap(({ trial, rank }) => figures(trial, rank === 1 ? "first" : "other")),
    ...holes.map((cell) => h("div", { class: "ring", ...at(cell) })),
  ]);
  paint(byId("worth"), best, () => {
    // The best comes last, so that it lies on top.
    return [...firsts].reverse().map((first) => {
      const told = using(first.trial.cell).filter((it) => it === first || it.played || it.obvious);
      return h(
        "div",
        at(first.trial.cell, [50, isTagBelow(first.trial) ? 100 : 0]),
        ...told.map(tag),
      );
    });
  });
}

/** A tag keeps off its move's follower, and off the map's upper edge. @param {Trial} trial */
function isTagBelow({ cell, mark }) {
  if (mark && mark.at[1] !== 50) return mark.at[1] < 50;
  return Boolean(study.shown?.board.tiles.every((it) => it.cell.y > cell.y));
}

/** @param {Candidate} candidate */
function tag({ rank, played, obvious, chance }) {
  const look = { class: rank === 1 ? "first" : played ? "played" : null };
  return h("b", look, h("i", {}, `${rank ?? ""}${played ? "●" : ""}${obvious ? "?" : ""}`), chance);
}

/** @param {Trial} trial @param {string} kind */
function figures({ cell, figure, mark }, kind) {
  return [
    picture(figure.art, figure.label, { class: kind, ...at(cell) }),
    mark && picture(mark.art, "", { class: "piece", ...at(mark.cell, mark.at) }),
  ];
}

/** @param {PositionView} shown */
function drafted({ steps }) {
  const { draft } = study;
  const stepButtons = steps.map((it) => {
    const state = { "aria-label": it.label, "aria-pressed": it.step === draft?.step };
    const look = { id: `step-${it.step}`, class: "step", ...at(it.cell) };
    return h("button", { ...look, ...state, click: () => choose(it) }, h("b", {}, it.step));
  });
  if (!draft || steps.length) return stepButtons;
  const [bare, ...tileActions] = alike();
  /** @param {Trial} a @param {Trial} b */
  const isSamePlace = (a, b) => `${a.mark?.at}` === `${b.mark?.at}`;
  const here = tileActions.filter((it) => it.mark && isSameCell(it.mark.cell, draft.cell));
  const squares = here.filter((it) => here.find((other) => isSamePlace(it, other)) === it);
  /** @param {Trial} it @param {number} index */
  const square = (it, index) => {
    const click = () => choose(isSamePlace(it, draft) ? bare : it);
    const named = { id: `square-${index}`, title: it.label, "aria-label": it.label };
    return h("button", { class: "square", ...named, click, ...at(it.cell, it.mark?.at) });
  };
  const [tile, piece] = figures(draft, "laid");
  tile?.addEventListener("click", rotate);
  return [tile, ...squares.map(square), piece];
}
