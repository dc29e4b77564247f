// The chooser's list of games: the recent ones, then each family or level, or what a search finds.

import { byId, html } from "../base/dom.js";
import { _, otherLangs } from "../base/language.js";
import { recall } from "../base/preferences.js";
import { call, ignoreRefusal } from "../base/rpc.js";
import { capital, label } from "../base/words.js";
import { variants } from "../game/session.js";
import { drawn } from "../geometry/arrangements.js";
import { findGames } from "./search.js";
import { thumbnail } from "./thumbnail.js";

const catalogue = byId("catalogue");
const [searchField, family] = [byId("search", HTMLInputElement), byId("family", HTMLSelectElement)];
const order = byId("order", HTMLSelectElement);
/** @type {Map<string, Promise<Layout | null>>} by game */
const layouts = new Map();
/** @type {Map<string, string[]>} by game */
const foreignNames = new Map();
/** @type {Promise<unknown> | undefined} */
let learning;
/** @type {Map<string, Options>} the options that the search has set, by game */
let searched = new Map();

/** @param {Variant} about */
const familyOf = (about) => (about.family ? capital(about.family) : _("Other games"));
/** @param {Variant} about */
const levelOf = ({ difficulty }) => (difficulty ? capital(difficulty.level) : _("Not measured"));
/** @param {Variant} about */
const chanceOf = ({ difficulty }) => difficulty?.chance ?? -1;
const byTitle = () => [...variants.values()].sort((a, b) => a.title.localeCompare(b.title));
const families = () => [...new Set(byTitle().map(familyOf))].sort((a, b) => a.localeCompare(b));

/** @param {string[]} names */
const installed = (names) => names.flatMap((name) => variants.get(name) ?? []);

/** Fetch what the games are called in the other languages, once. */
export function learnForeignNames() {
  learning ??= Promise.all(
    otherLangs.map(async (lang) => {
      for (const { name, title, aliases } of (await call("variants", { lang, brief: true }).catch(
        ignoreRefusal,
      )) ?? []) {
        foreignNames.set(name, [...(foreignNames.get(name) ?? []), title, ...aliases]);
      }
    }),
  );
  return learning;
}

/** @type {(about: Variant) => import("./search.js").Entry} */
function searchable(about) {
  const { name, title, aliases } = about;
  const options = Object.entries(about.options).map(([option, { choices }]) => [
    option,
    { names: [option, label(option)], choices },
  ]);
  const names = [title, name, ...aliases, ...(foreignNames.get(name) ?? [])];
  return { name, names, family: familyOf(about), options: Object.fromEntries(options) };
}

/** @type {() => {heading: string, games: Variant[]}[]} */
function sections() {
  const games = byTitle().filter((about) => !family.value || familyOf(about) === family.value);
  const found = findGames(games.map(searchable), searchField.value);
  searched = new Map(found.map(({ name, options }) => [name, options]));
  if (searchField.value.trim()) {
    return [
      {
        heading: found.length ? _("Found") : _("No game has such a name."),
        games: installed([...searched.keys()]),
      },
    ];
  }
  if (order.value === "difficulty") {
    games.sort((a, b) => chanceOf(b) - chanceOf(a));
    return [...new Set(games.map(levelOf))].map((heading) => ({
      heading,
      games: games.filter((about) => levelOf(about) === heading),
    }));
  }
  return [
    { heading: _("Recent"), games: family.value ? [] : installed([recall("recent")].flat()) },
    ...families().map((heading) => ({
      heading,
      games: games.filter((about) => familyOf(about) === heading),
    })),
  ].filter((section) => section.games.length);
}

// A layout is asked for only once its tile comes into view, since that sets its game up.
const inView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) paint(target);
  },
  { root: catalogue, rootMargin: "100px" },
);

/** @param {Element} frame */
async function paint(frame) {
  const variant = frame.getAttribute("data-variant") ?? "";
  inView.unobserve(frame);
  if (!layouts.has(variant)) layouts.set(variant, call("layout", { variant }).catch(ignoreRefusal));
  const layout = await layouts.get(variant);
  if (layout) frame.replaceChildren(thumbnail(drawn(layout)));
  else layouts.delete(variant);
}

/** @param {Variant} about */
function tile({ name, title }) {
  const frame = html("span", { className: "picture" });
  frame.dataset.variant = name;
  inView.observe(frame);
  return html(
    "label",
    { className: "tile" },
    html("input", { type: "radio", name: "variant", value: name }),
    frame,
    title,
  );
}

const radios = () => [...catalogue.querySelectorAll("input")];

/**
 * List the games, and mark this one if it is among them, or else the first.
 * @param {string} [wanted]
 */
export function listGames(wanted) {
  inView.disconnect();
  const parts = sections().flatMap(({ heading, games }) => [
    html("h3", {}, heading),
    ...games.map(tile),
  ]);
  catalogue.replaceChildren(...parts);
  catalogue.scrollTop = 0;
  const marked = radios().find(({ value }) => value === wanted) ?? radios()[0];
  if (marked) marked.checked = true;
}

export function clearSearch() {
  searchField.value = "";
  family.replaceChildren(
    new Option(_("All families"), ""),
    ...families().map((name) => new Option(name)),
  );
}

/** Give the game that is marked, if any is listed. */
export const markedGame = () => variants.get(radios().find(({ checked }) => checked)?.value ?? "");

/** @param {Variant} about */
export const searchedOptions = ({ name }) => searched.get(name) ?? {};
