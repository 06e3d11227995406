// What opens over the page: a list's choices, a form, an enlarged picture.

import { emoji, markdown } from "./markdown.js";
import { act, el, entities, notify, say } from "./state.js";

const ENTITY_LISTS = { 5: ["users"], 6: ["roles"], 7: ["users", "roles"], 8: ["channels"] };
const [ROW, TEXT_INPUT, TEXT, LABEL, RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX] = [1, 4, 10, 18, 21, 22, 23];

/** Sends an action, and shows the form or the refusal that answers it. */
export async function send(action) {
  const answer = await act(action);
  if (answer.form) openForm(answer.form);
  if (answer.error && !answer.field) notify(say(answer.error));
  return answer;
}

export function optionsOf(list) {
  const chosen = (list.default_values ?? []).map(({ id }) => id);
  const named = () => entities(ENTITY_LISTS[list.type]);
  return list.options ?? named().map((option) => ({ ...option, default: chosen.includes(option.value) }));
}

export function optionFace(option) {
  const note = option.description && el("small", {}, option.description);
  return [option.emoji && emoji(option.emoji), el("span", { class: "grow" }, option.label, note)];
}

function openDialog(attributes, ...content) {
  const dialog = el("dialog", { ...attributes, onclose: () => dialog.remove() }, content);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form in a dialog. `onSubmit` gets the values under each control's id. */
function openSheet(title, body, onSubmit, { submit = true } = {}) {
  const close = el("button", { type: "button", class: "close", "aria-label": say("close") }, "×");
  const form = el(
    "form",
    {},
    el("div", { class: "sheet-title" }, el("h2", { class: "grow" }, title), close),
    el("div", { class: "sheet-body" }, body),
    submit && el("div", { class: "sheet-end" }, el("button", { class: "button primary" }, say("submit"))),
  );
  const dialog = openDialog({ class: "sheet", "aria-label": title }, form);
  close.addEventListener("click", () => dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(form);
    dialog.close();
    onSubmit(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)])));
  });
  return dialog;
}

/** Radio buttons or checkboxes, which keep their form from being sent with too few or too many. */
function choices(control, least, most) {
  const type = most === 1 && least === 1 ? "radio" : "checkbox";
  const options = optionsOf(control);
  const inputs = options.map(({ value, default: checked }) =>
    el("input", { type, name: control.custom_id, value, checked }),
  );
  const rule = say(least === most ? "choose-exactly" : "choose-between", { least, most });
  function check(event) {
    if (event && most === 1) inputs.forEach((input) => (input.checked &&= input === event.target));
    const count = inputs.filter((input) => input.checked).length;
    const fits = (count >= least && count <= most) || (count === 0 && control.required === false);
    inputs[0].setCustomValidity(fits ? "" : rule);
  }
  check();
  return el(
    "div",
    { "data-custom-id": control.custom_id, "data-least": least, onchange: check },
    most > 1 && (least > 0 || most < options.length) && el("small", {}, rule),
    options.map((option, index) => el("label", { class: "choice" }, optionFace(option), inputs[index])),
  );
}

export function openList(list, onChosen) {
  const title = list.placeholder || say("choose");
  const [least, most] = [list.min_values ?? 1, list.max_values ?? 1];
  if (most > 1 || least === 0) {
    const body = choices({ ...list, required: true }, least, most);
    openSheet(title, body, (values) => onChosen(values[list.custom_id] ?? []));
    return;
  }
  const rows = optionsOf(list).map((option) => {
    function onclick() {
      dialog.close();
      onChosen([option.value]);
    }
    const attributes = { type: "button", class: "choice", role: "option", "data-value": option.value, onclick };
    return el("button", { ...attributes, "aria-selected": String(!!option.default) }, optionFace(option));
  });
  const dialog = openSheet(title, el("div", { role: "listbox" }, rows), null, { submit: false });
}

function field(part, label = part.label) {
  switch (part.type) {
    case TEXT:
      return markdown(part.content);
    case ROW:
      return part.components.map((child) => field({ type: LABEL, label: child.label, component: child }));
    case LABEL: {
      const note = part.description && el("small", {}, part.description);
      return el("fieldset", {}, el("legend", {}, label), note, field(part.component, label));
    }
    case TEXT_INPUT: {
      const input = el(part.style === 2 ? "textarea" : "input", {
        name: part.custom_id,
        "data-custom-id": part.custom_id,
        "aria-label": label,
        placeholder: part.placeholder,
        required: part.required !== false,
        minlength: part.min_length,
        maxlength: part.max_length,
      });
      return Object.assign(input, { value: part.value ?? "" });
    }
    case CHECKBOX:
      return choices({ ...part, options: [{ label, value: "on", default: part.default }] }, 0, 1);
    case RADIO_GROUP:
      return choices(part, part.required === false ? 0 : 1, 1);
    default: {
      const most = part.max_values ?? (part.type === CHECKBOX_GROUP ? part.options.length : 1);
      return choices(part, part.min_values ?? 1, most);
    }
  }
}

function openForm({ title, custom_id, components }) {
  const body = components.map((part) => field(part));
  openSheet(title, body, (fields) => send({ do: "submit", custom_id, fields }));
}

export function enlarge({ src, alt }) {
  const dialog = openDialog({ class: "enlarged" }, el("img", { src, alt, onclick: () => dialog.close() }));
}
