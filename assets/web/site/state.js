// Which page this is, and the sections that the server has sent for it.

import { storage } from "../common/storage.js";

const last = location.pathname.split("/").at(-1) ?? "";

export const isPublic = !["home", "club", "member", "insights", "tournament"].includes(last);
export const pageName = isPublic ? "tournament" : last;
export const query = new URLSearchParams(location.search);

/** @type {Sections} */
export const site = {};

/** @param {number} table @returns {LiveBoard | null} */
export function boardOf(table) {
  return Reflect.get(site, `board-${table}`) ?? null;
}

/** Where the page's events come from. They are in the club's language, unless the reader has chosen one. */
export function eventsAddress() {
  const asked = new URLSearchParams();
  for (const name of ["before", "number"]) {
    const value = query.get(name)?.match(/^\d{1,9}$/)?.[0];
    if (value) asked.set(name, value);
  }
  if (query.has("id")) asked.set("id", query.get("id") ?? "");
  const language = storage?.getItem("language");
  if (language) asked.set("language", language);
  return `${isPublic ? `${location.pathname}/events` : `site/${pageName}`}?${asked}`;
}

/** @param {string} code */
export function chooseLanguage(code) {
  storage?.setItem("language", code);
  location.reload();
}
