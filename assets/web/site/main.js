// The pages round the tables. This follows the club, and draws what all of them have.

import { adoptWords, app, painters, redraw, word } from "../common/app.js";
import { byId, h, linkButton, paint, picture } from "../common/dom.js";
import { notifyOfWaiting } from "../common/notify.js";
import { paintQuestion } from "../common/question.js";
import { table } from "../common/server.js";
import { follow, withCookie } from "../common/stream.js";
import { watchPlaces } from "../common/taps.js";
import { paintClub } from "./club.js";
import { paintHome } from "./home.js";
import { paintInsights } from "./insights.js";
import { paintBoards } from "./live-board.js";
import { paintMember } from "./member.js";
import { memberAddress } from "./parts.js";
import { chooseLanguage, eventsAddress, isPublic, pageName, query, site } from "./state.js";
import { paintTournament } from "./tournament.js";

/** Each draws its page, and gives its title. @type {Record<string, () => string | undefined>} */
const PAGES = {
  home: paintHome,
  club: paintClub,
  member: paintMember,
  insights: paintInsights,
  tournament: paintTournament,
};

/** Whether the next event is a connection's first, which has every section. */
let isWhole = true;

/** @param {Sections} sections */
function takeSections(sections) {
  const waited = site.me?.waiting ?? [];
  if (isWhole) for (const name of Object.keys(site)) Reflect.deleteProperty(site, name);
  isWhole = false;
  Object.assign(site, sections);
  if (sections.words) adoptWords(sections.words);
  notifyOfWaiting(site.me?.waiting ?? [], waited);
  redraw();
}

function paintNavigation() {
  const { clubName, me } = site;
  const member = me?.member;
  /** @param {string} id @param {string} href @param {string} text @param {boolean} isHere */
  const link = (id, href, text, isHere) =>
    h("a", { id: `nav-${id}`, href, "aria-current": isHere ? "page" : null }, text);
  byId("nav").ariaLabel = word("navigation");
  paint(byId("nav"), [clubName, member, me?.isShared], () => {
    const mark = picture("tile/D/0/0", "", { class: "mark" });
    if (isPublic) return [h("span", { class: "brand" }, mark, "Bastide")];
    const isOwn = pageName === "member" && query.get("id") === member?.id;
    return [
      h(
        "a",
        {
          id: "nav-club",
          class: "brand",
          href: "club",
          "aria-current": pageName === "club" ? "page" : null,
        },
        mark,
        h("span", {}, clubName),
      ),
      me?.isShared
        ? link("table", table, word("table"), false)
        : link("home", "home", word(member ? "home" : "sign-in"), pageName === "home"),
      member?.id && link("own", memberAddress(member.id), member.name, isOwn),
    ];
  });
}

/** A lost connection, or the first game that waits. The home page lists the games itself. */
function paintAlerts() {
  const [first] = site.me?.waiting ?? [];
  const shown = first && (first.isCall || pageName !== "home") ? first : null;
  paint(byId("alerts"), [app.online, shown], () => {
    // With no words yet, the sign must do.
    if (!app.online)
      return [h("p", { id: "offline", role: "alert" }, app.words.words.offline ?? "⚠")];
    const go =
      shown &&
      linkButton("next-game", `tables/${shown.table}`, {
        id: `to-waiting-${shown.table}`,
        class: "button primary",
      });
    return [shown && h("p", { class: "urgent", role: "alert" }, shown.text, go)];
  });
}

function paintFooter() {
  /** @param {Words["languages"][0]} language */
  const choice = ({ code, name }) => {
    const attributes = {
      id: `language-${code}`,
      lang: code,
      "aria-pressed": code === app.words.language,
    };
    return h("button", { ...attributes, click: () => chooseLanguage(code) }, name);
  };
  paint(byId("foot"), null, () => app.words.languages.map(choice));
}

painters.push(paintAlerts, () => {
  if (!site.words) return;
  paintNavigation();
  const title = [PAGES[pageName](), site.clubName].filter(Boolean).join(" · ");
  document.title = `${site.me?.waiting.length ? "▶ " : ""}${title}`;
  for (const painter of [paintBoards, paintFooter, paintQuestion, watchPlaces]) painter();
});
window.addEventListener("hashchange", redraw);
follow(
  eventsAddress(),
  { sections: takeSections, pulse: () => {} },
  {
    introduce: isPublic ? () => fetch(location.pathname, { method: "HEAD" }) : withCookie(table),
    onConnect: () => {
      isWhole = true;
    },
  },
);
