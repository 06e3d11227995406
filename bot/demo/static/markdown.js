// Discord's markdown, as DOM nodes.

import { addressOf, channelById, channelName, el, say, screen, setup } from "./state.js";

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const relative = new Intl.RelativeTimeFormat(setup.locale);

function fromNow(unix) {
  const seconds = unix - Date.now() / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return relative.format(Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("[data-countdown]")) {
    time.textContent = fromNow(time.dataset.countdown);
  }
}, 1000);

function timestamp(unix, style = "f") {
  if (style === "R") return el("time", { class: "stamp", "data-countdown": unix }, fromNow(unix));
  return el("time", { class: "stamp" }, new Date(unix * 1000).toLocaleString(setup.locale, TIME_STYLES[style]));
}

export function emoji({ id, name }) {
  if (!id) return el("span", { class: "emoji" }, name);
  return el("img", { class: "emoji", src: `/emojis/${id}`, alt: `:${name}:` });
}

const linkedChannel = (url) => url.match(/^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)/)?.[1];

/** The attributes of a link. One to a Discord channel stays in this page. */
export function linkTo(url) {
  const channel = linkedChannel(url);
  return channel ? { href: addressOf(channel) } : { href: url, target: "_blank", rel: "noreferrer" };
}

function channelMention(id) {
  const channel = channelById(id);
  if (!channel) return mention("#");
  return el("a", { class: "mention", href: addressOf(id) }, channelName(channel));
}

const mention = (sign, name) => el("span", { class: "mention" }, sign + (name ?? say("unknown")));
const bareLink = (url) => (linkedChannel(url) ? channelMention(linkedChannel(url)) : el("a", linkTo(url), url));
const styled = (tag, attributes) => (inner) => el(tag, attributes, inline(inner));

// The first rule that matches at a position wins.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (sign) => sign],
  [/(``?)(.+?)\1(?!`)/sy, (_, code) => el("code", {}, code)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, timestamp],
  [/<a?:(\w+):(\d+)>/y, (name, id) => emoji({ id, name })],
  [/<@!?(\d+)>/y, (id) => mention("@", screen.users[id])],
  [/<@&(\d+)>/y, (id) => mention("@", screen.roles[id])],
  [/<#(\d+)>/y, channelMention],
  [/<\/([^:<>\n]+):\d+>/y, (name) => mention("/", name)],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s>)]+)>?\)/y, (text, url) => el("a", linkTo(url), inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, bareLink],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, bareLink],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, styled("span", { class: "spoiler", tabindex: 0 })],
  [/(.[^\\`<[h*_~|]*)/sy, (text) => text],
];

const BLOCKS = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, (code) => el("pre", {}, code)],
  [/>>> (.*)/sy, (rest) => el("blockquote", {}, markdown(rest))],
  [/((?:> .*\n?)+)/y, (lines) => el("blockquote", {}, markdown(lines.replace(/^> /gm, "")))],
  [/(#{1,3}) +(.+)\n?/y, (marks, text) => el(`h${marks.length + 1}`, {}, inline(text))],
  [/-# +(.+)\n?/y, styled("small")],
  [/((?: *[-*] .+\n?)+)/y, (lines) => el("ul", {}, items(lines))],
  [/((?: *\d+\. .+\n?)+)/y, (lines) => el("ol", { start: parseInt(lines) }, items(lines))],
  // Plain lines stay together, since bold and the like may span them.
  [/(.*(?:\n(?!```|>>> |> |#{1,3} |-# | *[-*] | *\d+\. ).*)*\n?)/y, styled("p")],
];

function items(lines) {
  return lines.trimEnd().split("\n").map((line) => el("li", {}, inline(line.replace(/^ *\S+ /, ""))));
}

function parse(rules, text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      nodes.push(build(...found.slice(1)));
      at += found[0].length;
      break;
    }
  }
  return nodes;
}

const inline = (text) => parse(INLINE, text);

export function markdown(text) {
  // A pattern's dot stops at any of these, so they must all be the one that the rules know.
  return el("div", { class: "text" }, parse(BLOCKS, text.replace(/\r\n?|[\u2028\u2029]/g, "\n")));
}
