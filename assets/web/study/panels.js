// All round the analysis board's map: the scores, the controls and the notes.

import { word } from "../common/app.js";
import {
  button,
  byId,
  h,
  iconButton,
  linkButton,
  paint,
  paragraphs,
  picture,
  plain,
  rich,
  token,
} from "../common/dom.js";
import { copyAddress } from "../common/server.js";
import { fit } from "../map/camera.js";
import {
  alike,
  back,
  choose,
  forward,
  go,
  isOnLine,
  isOpen,
  lift,
  pick,
  rotate,
  seek,
  study,
  take,
  think,
} from "./state.js";

const table = location.pathname.replace(/\/study$/, "");

export function paintPanels() {
  const { whole, shown, place, gap, best, draft } = study;
  if (!whole) return;
  document.title = `${word(whole.problem ? (whole.problem.isExercise ? "train" : "club-problem") : "study")} · Bastide`;
  paint(byId("pending"), whole.pending, () => pending(whole));
  paint(byId("problem"), whole.problem, () => [
    ...paragraphs(whole.problem?.lines ?? []),
    whole.problem?.isExercise &&
      isOpen() &&
      linkButton("train-next", "?train=next", { class: "button primary" }),
  ]);
  paint(byId("review"), whole.review, () => review(whole));
  paint(byId("ways"), [whole.problem?.earlier, shown?.layout], () => ways(whole));
  if (!shown) return;
  paint(byId("status"), shown.status, () => rich(shown.status));
  const percents = isOnLine() ? null : whole.review?.percents[shown.board.moves];
  paint(byId("scores"), [shown.scores, shown.board.seats, percents], () => {
    return scores(whole, shown, percents);
  });
  const data = [draft, study.trials, place, shown.hand, whole.problem, Boolean(best?.moves.length)];
  paint(byId("controls"), data, () => (draft ? drafting(draft) : stepping(whole, shown)));
  paint(byId("gap"), gap, () => (gap ? fitting(gap, shown) : []));
  const luck = isOnLine() ? undefined : whole.review?.luck[shown.board.moves];
  const isAnalysed = isOpen() && shown.decider !== null;
  paint(byId("best"), [best, luck, isAnalysed], () => (isAnalysed ? candidates(best, luck) : []));
  paint(byId("box"), [shown.tiles, shown.hand, isOpen()], () => box(shown));
}

/** @param {Study} whole */
function pending({ pending }) {
  if (!pending) return [];
  const bar = h("progress", { value: pending.share, "aria-labelledby": "progress" });
  return [h("p", { id: "progress" }, pending.text), bar];
}

/** @param {Study} whole @param {PositionView} shown @param {string[] | null} [percents] */
function scores({ players }, { scores, board }, percents) {
  return players.map(({ name, colour }, seat) => {
    const left = board.seats[seat].supply[0].count;
    return h(
      "li",
      {},
      h("bdi", {}, name),
      h("b", {}, String(scores[seat])),
      h(
        "span",
        { role: "img", "aria-label": `${word("follower")}: ${left}` },
        token(colour),
        `${left}`,
      ),
      percents && h("small", {}, percents[seat]),
    );
  });
}

/** @param {Study} whole @param {PositionView} shown */
function stepping({ moves, problem }, { hand, tiles }) {
  const [{ made }, held] = [study.place, tiles.find((it) => it.id === hand)];
  const atStart = !isOnLine() && (made === 0 || Boolean(problem));
  const atEnd = isOnLine() || problem ? !study.best?.moves.length : made === moves;
  const onward = word(isOnLine() || problem ? "study-follow" : "next");
  const showBox = () => byId("box").scrollIntoView();
  const other = { id: "do-hand", class: "figure", title: word("study-box"), click: showBox };
  return [
    held && h("button", other, picture(held.art, held.label)),
    !isOpen() && h("p", {}, word("study-pick")),
    isOpen() &&
      iconButton("previous", word("previous"), back, { id: "do-previous", disabled: atStart }),
    isOpen() && iconButton("next", onward, forward, { id: "do-next", disabled: atEnd }),
    isOnLine() && button("study-return", () => seek(made), { class: "strong" }),
    !isOnLine() && iconButton("fit", word("fit"), fit, { id: "do-fit" }),
  ];
}

/** @param {Trial} draft */
function drafting(draft) {
  const ways = alike().length ? alike() : [draft];
  const options = ways.map((it) => h("option", { selected: it.step === draft.step }, it.label));
  const menu = h("select", { id: "deeds", "aria-label": word("study-deed") }, ...options);
  menu.addEventListener("change", () => choose(ways[menu.selectedIndex]));
  const disabled = !isOpen() && !study.whole?.problem?.mayAnswer;
  const confirm = { id: "do-confirm", class: "primary", disabled };
  return [
    iconButton("cross", word("back"), lift, { id: "do-lift" }),
    study.trials.length > 1 && iconButton("rotate", word("rotate"), rotate, { id: "do-rotate" }),
    menu,
    button(isOpen() ? "study-try" : "study-answer", () => take(draft), confirm),
  ];
}

/** @param {Kept} tile @param {number} count */
function counted({ art, label }, count) {
  return [picture(art, label), h("b", {}, String(count))];
}

/** @param {Gap} gap @param {PositionView} shown */
function fitting({ fitting, odds }, { tiles, hand }) {
  const items = tiles
    .filter((it) => fitting.includes(it.id))
    .map((it) => h("li", {}, ...counted(it, it.count - Number(it.id === hand))));
  return [...paragraphs([odds]), items.length > 0 && h("ul", { class: "tiles" }, ...items)];
}

/** @param {Candidates | null} best @param {Line | undefined} luck */
function candidates(best, luck) {
  /** @param {Candidate} candidate @param {number} index */
  const item = ({ trial, rank, played, obvious, chance, lead, why }, index) => {
    const problem = study.whole?.problem;
    const mine = word(
      problem ? (problem.isExercise ? "study-in-game" : "study-yours") : "study-played",
    );
    const parts = [
      h("i", {}, `${rank ?? ""}${played ? "●" : ""}${obvious ? "?" : ""}`),
      picture(trial.figure.art, ""),
      h(
        "span",
        {},
        played && h("b", {}, `${mine}: `),
        obvious && h("b", {}, `${word("study-obvious")}: `),
        ...rich(why),
        h("small", {}, trial.label),
      ),
      h("b", {}, chance, h("small", {}, lead)),
    ];
    const click = () => pick(trial.cell, trial);
    return h("li", {}, h("button", { id: `best-${index}`, click }, ...parts));
  };
  return [
    h("h2", {}, word("study-best"), h("small", {}, word("study-values"))),
    best
      ? h("ol", { "aria-busy": !best.isFinal }, ...best.moves.map(item))
      : h("progress", { "aria-label": word("study-best") }),
    best && best.holes.length > 0 && h("p", {}, word("study-hole")),
    best && standing(best),
    ...paragraphs(luck ? [luck] : []),
  ];
}

/** How far the figures can be trusted, and the way to better ones. @param {Candidates} best */
function standing({ moves, isFinal, isExact, isDeeper }) {
  if (!isFinal)
    return h(
      "p",
      { id: "refining" },
      word("study-refining"),
      h("progress", { "aria-labelledby": "refining" }),
    );
  const notes = [isExact && word("study-exact"), isDeeper && word("study-beyond")].filter(Boolean);
  if (notes.length) return h("p", { id: "standing" }, notes.join(" "));
  return moves.length > 0 && button("study-deeper", () => think(true));
}

/** @param {Study} whole */
function review({ review }) {
  if (!review) return [];
  const [heading, ...accounts] = review.accounts;
  const points = review.turningPoints.map(({ made, steps, line }, index) => {
    const click = () => {
      go({ made, line: steps, tile: null });
      byId("notes").scrollTo(0, 0);
    };
    return h(
      "li",
      {},
      h("button", { id: `turning-${index}`, click }, h("span", {}, ...rich(line))),
    );
  });
  return [
    h("h2", {}, word("study-turning")),
    points.length ? h("ol", {}, ...points) : h("p", {}, word("study-clean")),
    h("h2", {}, plain(heading)),
    ...paragraphs(accounts),
  ];
}

/** @param {PositionView} shown */
function box({ tiles, hand }) {
  /** @param {Kept} tile */
  const item = (tile) => {
    const click = () => go({ ...study.place, tile: tile.id }, true);
    const state = { disabled: !tile.playable || !isOpen(), "aria-pressed": tile.id === hand };
    const attributes = { id: `tile-${tile.id}`, class: "figure", click, ...state };
    return h("li", {}, h("button", attributes, ...counted(tile, tile.count)));
  };
  if (tiles.length === 0) return [];
  const heading = h("h2", {}, word("study-box"), isOpen() && h("small", {}, word("study-box-how")));
  return [heading, h("ul", { class: "tiles" }, ...tiles.map(item))];
}

/** @param {Study} whole */
function ways({ problem }) {
  const layout = study.shown?.layout;
  return [
    button("study-share", copyAddress),
    layout ? linkButton("study-edit", `editor?${layout}`) : null,
    problem?.isExercise && linkButton("insights", "insights"),
    problem?.earlier ? linkButton("study-earlier", `?problem=${problem.earlier}`) : null,
    linkButton("club", `${table}/club`),
    linkButton("club-back", table),
  ];
}
