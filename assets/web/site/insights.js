// What a player's reviewed games say of them, the way to add games, and a referee's figures.

import { redraw, word } from "../common/app.js";
import { byId, h, line, linkButton, paint, paragraphs, select } from "../common/dom.js";
import { persist } from "../common/server.js";
import { chart } from "./chart.js";
import { card, field, form, layOut, list, name } from "./parts.js";
import { query, site } from "./state.js";

const MOST_BYTES = 8 << 20;

/** @type {{file: string, lines: Line[]}[]} What came of each file that was sent. */
let sent = [];
/** @type {Line[]} */
let evidence = [];
/** What that was last asked for. */
let asked = "";

export function paintInsights() {
  const { insights, me } = site;
  const own = me?.member?.id;
  if (!query.has("id") && me) location.replace(own ? `?id=${encodeURIComponent(own)}` : "home");
  if (!insights) {
    layOut(["heading"]);
    paint(byId("heading"), null, () => [h("h1", {}, word("no-member"))]);
    return;
  }
  const { who, overview, games, phases, themes } = insights;
  const isOwn = who.id === own;
  layOut(["heading"], ["themes", "fair-play"], ["chart", "phases", "upload", "sent"]);
  paint(byId("heading"), [who, overview, isOwn], () => [
    h(
      "div",
      { class: "spread" },
      h("h1", {}, `${word("insights")} · `, name(who)),
      isOwn &&
        games.length > 0 &&
        linkButton("train", "study?train=next", { class: "button primary" }),
    ),
    ...paragraphs(overview),
  ]);
  card("themes", "insights-themes", themes, () => [list(themes, theme)]);
  card("chart", "insights-chart", games, () => [
    games.length > 1 && chart(games, 0.5, word("insights-chart")),
  ]);
  card("phases", "insights-phases", phases, () => [list(phases, (it) => [loss(it)])]);
  card("upload", "upload", isOwn, () => [isOwn && uploadForm()]);
  card("sent", "upload-sent", sent, () => [
    list(sent, ({ file, lines }) => [
      h("div", { role: "status" }, h("h3", {}, file), ...paragraphs(lines)),
    ]),
  ]);
  card("fair-play", "fair-play", evidence, () => paragraphs(evidence));
  fetchEvidence(who.id ?? "", JSON.stringify([own, games]));
  return `${word("insights")} · ${who.name}`;
}

/** @param {string} id @param {string} occasion It is asked for again when this changes. */
async function fetchEvidence(id, occasion) {
  if (asked === occasion) return;
  asked = occasion;
  const isWanted = () => asked === occasion;
  /** @type {Told | null} */
  const told = await persist(`fair-play?id=${encodeURIComponent(id)}`, (it) => it.json(), {
    isWanted,
  });
  if (!told || !isWanted()) return;
  evidence = told.lines;
  redraw();
}

/** @param {Loss} loss @param {import("./parts.js").Child[]} more */
function loss({ name, text, share }, ...more) {
  const bar = h("div", { class: "share", "--share": share });
  return h(
    "div",
    { class: "stack" },
    h("h3", {}, name),
    bar,
    h("p", { class: "about" }, text),
    ...more,
  );
}

/** @param {ThemeLoss} it */
function theme(it) {
  const links = it.worst.map(([position, text], index) =>
    h("a", { id: `worst-${it.id}-${index}`, class: "button", href: `study?${position}` }, text),
  );
  return [loss(it, links.length > 0 && h("div", { class: "row" }, ...links))];
}

function uploadForm() {
  const files = h("input", { id: "files", type: "file", multiple: true, required: true });
  const side = h("input", {
    id: "side",
    maxlength: 255,
    autocomplete: "off",
    placeholder: site.me?.member?.name,
  });
  const ties = select("ties", [
    ["", word("ties-recorded")],
    ["starter_loses", word("ties-starter-loses")],
    ["shared", word("ties-shared")],
  ]);
  const submit = h("button", { id: "do-upload", class: "primary" }, word("upload"));
  const upload = async () => {
    submit.disabled = true;
    sent = [];
    const asked = new URLSearchParams({
      name: side.value,
      ...(ties.value && { ties: ties.value }),
    });
    for (const file of files.files ?? []) {
      sent = [...sent, { file: file.name, lines: await send(file, `upload?${asked}`) }];
      redraw();
    }
    submit.disabled = false;
    byId("sent").scrollIntoView({ block: "nearest" });
  };
  const chooser = h("label", {}, h("span", {}, word("upload-files")), files);
  return form(upload, chooser, field(word("upload-name"), side), field(word("ties"), ties), submit);
}

/** @param {File} file @param {string} address @returns {Promise<Line[]>} */
async function send(file, address) {
  if (file.size > MOST_BYTES) return [line(word("upload-too-large"))];
  try {
    const headers = { "Content-Type": "application/octet-stream" };
    /** @type {Told | Why} */
    const answer = await (await fetch(address, { method: "POST", headers, body: file })).json();
    return "lines" in answer ? answer.lines : [line(answer.reason)];
  } catch {
    return [line(word("failed"))];
  }
}
