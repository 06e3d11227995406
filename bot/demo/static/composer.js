// The box at the bottom: chat, the command picker, and a command's options.

import { optionFace, send } from "./dialogs.js";
import { act, el, entities, notify, say, setup } from "./state.js";

const [SUBCOMMAND, GROUP, BOOLEAN] = [1, 2, 5];
const ENTITY_OPTIONS = { 6: ["users"], 7: ["channels"], 8: ["roles"], 9: ["users", "roles"] };
const [form, text, slash, panel, suggestions] = ["composer", "text", "slash", "command", "suggestions"].map((id) =>
  document.getElementById(id),
);

let commands = []; // those that work in this channel
let draft = null; // the command being filled in, and a field for each option
let asked = 0; // tells the newest request for suggestions from those that it overtook

const local = (thing, key) => thing[`${key}_localizations`]?.[setup.locale] ?? thing[key];
const folded = (words) => words.normalize("NFKC").toLowerCase();

function runnable(node, parents = []) {
  const path = [...parents, node];
  const children = (node.options ?? []).filter(({ type }) => type === SUBCOMMAND || type === GROUP);
  if (children.length) return children.flatMap((child) => runnable(child, path));
  return {
    name: path.map(({ name }) => name).join(" "),
    label: `/${path.map((step) => local(step, "name")).join(" ")}`,
    description: local(node, "description"),
    options: node.options ?? [],
  };
}

function suggest(options, onPick, whenEmpty) {
  const rows = options.map((option, index) => {
    const attributes = { type: "button", class: "choice", role: "option", tabindex: -1 };
    const state = { "aria-selected": String(index === 0), "data-value": option.value ?? option.name };
    return el("button", { ...attributes, ...state, onclick: () => onPick(option) }, optionFace(option));
  });
  suggestions.replaceChildren(...(rows.length ? rows : [el("p", { class: "choice muted" }, say(whenEmpty))]));
  suggestions.hidden = false;
  suggestions.scrollTop = 0;
}

function hideSuggestions() {
  asked += 1;
  suggestions.hidden = true;
  suggestions.replaceChildren();
}

function suggestCommands() {
  const typed = folded(text.value);
  if (!typed.startsWith("/")) return hideSuggestions();
  const names = (command) => [`/${command.name}`, folded(command.label)];
  const finished = commands.find((command) => names(command).some((name) => `${name} ` === typed));
  if (finished) return begin(finished);
  const begins = commands.filter((command) => names(command).some((name) => name.startsWith(typed)));
  const holds = commands.filter((command) => names(command).some((name) => name.includes(typed.slice(1))));
  suggest([...new Set([...begins, ...holds])], begin, "no-commands");
}

function fixedChoices(option) {
  if (option.type === BOOLEAN) return ["true", "false"].map((value) => ({ value, label: say(value) }));
  if (option.type in ENTITY_OPTIONS) return entities(ENTITY_OPTIONS[option.type]);
  return (option.choices ?? []).map(asOption);
}

const asOption = (choice) => ({ value: String(choice.value), label: local(choice, "name") });

function typedOptions() {
  const values = draft.fields.map(({ option, input, picked }) => {
    const typed = input.value.trim();
    const named = fixedChoices(option).find(({ label }) => folded(label) === folded(typed));
    return [option.name, (picked ?? named)?.value ?? typed];
  });
  return Object.fromEntries(values);
}

async function suggestValues(field) {
  const { option, input } = field;
  const typed = field.picked ? "" : input.value;
  hideSuggestions();
  let options = fixedChoices(option);
  if (option.autocomplete) {
    const request = asked;
    const filled = { ...typedOptions(), [option.name]: typed };
    const answer = await act({ do: "command", name: draft.name, options: filled, focused: option.name });
    if (request !== asked) return;
    options = (answer.choices ?? []).map(asOption);
  } else if (options.length) {
    options = options.filter(({ label, value }) => folded(label).includes(folded(typed)) || value === typed);
  } else {
    return;
  }
  suggest(options, (picked) => pick(field, picked), "no-choices");
}

function pick(field, picked) {
  field.picked = picked;
  field.input.value = picked.label;
  hideSuggestions();
  const next = draft.fields.find(({ option, input }) => option.required && !input.value);
  (next?.input ?? document.getElementById("send")).focus();
}

function fieldFor(option) {
  const input = el("input", {
    name: option.name,
    placeholder: local(option, "description"),
    autocapitalize: "none",
    "aria-controls": "suggestions",
    onfocus: () => suggestValues(field),
    oninput: () => suggestValues(Object.assign(field, { picked: null })),
  });
  const name = el("span", {}, local(option, "name"), !option.required && el("small", {}, say("optional")));
  const field = { option, input, picked: null, node: el("label", {}, name, input) };
  return field;
}

function begin(command) {
  hideSuggestions();
  draft = { name: command.name, fields: command.options.map(fieldFor) };
  panel.replaceChildren(...draft.fields.map(({ node }) => node));
  panel.hidden = !draft.fields.length;
  Object.assign(text, { value: command.label, readOnly: true });
  showSlash("×", "cancel");
  (draft.fields[0]?.input ?? text).focus();
}

function showSlash(sign, key) {
  slash.textContent = sign;
  slash.setAttribute("aria-label", say(key));
}

function clear() {
  hideSuggestions();
  draft = null;
  panel.hidden = true;
  Object.assign(text, { value: "", readOnly: false });
  showSlash("/", "commands");
}

async function submit() {
  if (!draft) {
    const typed = text.value.trim();
    if (!typed.startsWith("/")) {
      clear();
      return send({ do: "say", text: typed });
    }
    const command = commands.find(({ name, label }) => [`/${name}`, label].includes(typed));
    if (!command) return notify(say("no-commands"));
    begin(command);
    if (draft.fields.some(({ option }) => option.required)) return;
  }
  const sent = draft;
  if (sent.pending) return;
  sent.pending = true;
  const answer = await send({ do: "command", name: sent.name, options: typedOptions() });
  sent.pending = false;
  const faulty = sent.fields.find(({ option }) => option.name === answer.field);
  if (faulty) {
    notify(say(answer.error, { field: local(faulty.option, "name") }));
    faulty.input.focus();
  } else if (draft === sent && !answer.error) {
    notify("");
    clear();
  }
}

function onKey(event) {
  if (event.isComposing) return;
  const rows = [...suggestions.querySelectorAll("[role=option]")];
  const at = rows.findIndex((row) => row.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  // Enter in an empty optional field sends the command, and does not take the first suggestion.
  const field = draft?.fields.find(({ input }) => input === event.target);
  const isSkipped = field && !field.option.required && !field.input.value && at === 0;
  if (event.key === "Escape" || (event.key === "Backspace" && draft && event.target === text)) {
    clear();
    text.focus();
  } else if (rows.length && step) {
    const next = rows.at((at + step) % rows.length);
    rows.forEach((row) => (row.ariaSelected = String(row === next)));
    next.scrollIntoView({ block: "nearest" });
  } else if (rows.length && event.key === "Enter" && event.target.matches("input") && !isSkipped) {
    if (!draft && text.value === `/${rows[at].dataset.value}`) return; // typed in full, so Enter sends it
    rows[at].click();
  } else {
    return;
  }
  event.preventDefault();
}

/** Empties the box for another channel or person. */
export async function resetComposer(place) {
  clear();
  text.placeholder = say("message", { place });
  text.setAttribute("aria-label", text.placeholder);
  commands = ((await act({ do: "commands" })).commands ?? []).flatMap((command) => runnable(command));
  if (!draft) suggestCommands();
}

document.getElementById("send").textContent = say("send");
text.addEventListener("input", suggestCommands);
form.addEventListener("keydown", onKey);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
slash.addEventListener("click", () => {
  const wasOpen = draft || !suggestions.hidden;
  clear();
  if (wasOpen) return;
  text.value = "/";
  text.focus();
  suggestCommands();
});
suggestions.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
document.querySelector("main").addEventListener("click", hideSuggestions);
