/**
 * A form that the server draws and checks again after each change. Requests go one at a time, no
 * reply undoes what was typed meanwhile, and nothing is submitted that the form has not yet shown.
 *
 * The form names its route in data-redraw. A button whose name begins with ":" asks that route for
 * a change, such as adding a card, as does an "edit" event with a name and value. A link with data-carries takes the fields to its own page's form.
 */
import { causeOf, report, toast, unreachable } from "../api.js";
import { t } from "../i18n.js";
import { draftOf, handOver, keepDraft } from "./drafts.js";
import { saveReply, textOf } from "./files.js";
import { carryOver, morph, stateOf } from "../morph.js";

const TYPING_PAUSE_MILLISECONDS = 250;

export class ServerForm {
  /** @type {Set<Element>} the fields changed since the last request was sent */
  #edited = new Set();
  /** Whether a choice has changed that may bring other fields. */
  #outdated = false;
  #queue = Promise.resolve();
  #jobs = 0;
  #timer = 0;
  #changing = false;
  #leaving = false;
  #form;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    form.addEventListener("input", ({ target }) => this.#onInput(/** @type {Element} */ (target)));
    form.addEventListener("change", ({ target }) =>
      this.#onChange(/** @type {Element} */ (target)),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(/** @type {HTMLButtonElement | null} */ (event.submitter));
    });
    form.addEventListener("edit", (event) =>
      this.#change(/** @type {CustomEvent} */ (event).detail),
    );
    document.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("pagehide", () => this.#edited.size > 0 && keepDraft(form.id, this.#fields()));
    addEventListener("pageshow", () => {
      if (this.#leaving) form.inert = this.#leaving = false;
    });
    const draft = draftOf(form.id);
    if (draft !== null && draft !== this.#fields()) {
      this.#withFormLocked(() => this.#draw(this.#redrawPath, draft));
    }
  }

  get #redrawPath() {
    return String(this.#form.dataset.redraw);
  }

  /** @param {{name: string, value: string} | null} [button] */
  #fields(button) {
    const fields = new URLSearchParams(/** @type {any} */ (new FormData(this.#form)));
    if (button?.name) fields.append(button.name, button.value);
    return fields.toString();
  }

  /** @param {Element} field */
  #onInput(field) {
    if (stateOf(field) === undefined) return;
    const choice = field.matches("select, [type=checkbox], [type=radio]");
    this.#edited.add(field);
    this.#outdated ||= choice;
    if (field.matches(".family > select")) {
      field.closest("[data-family]")?.setAttribute("data-outdated", "");
    }
    this.#forgetOutcome();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        this.#enqueue(() => this.#redraw());
      },
      choice ? 0 : TYPING_PAUSE_MILLISECONDS,
    );
    this.#showBusy();
  }

  /** @param {Element} field */
  #onChange(field) {
    if (field instanceof HTMLInputElement && field.dataset.opensInto && field.files?.length) {
      this.#open(field.files[0], field.dataset.opensInto).catch(report);
      field.value = "";
    } else if (field.matches("select") && !this.#edited.has(field)) {
      // Drivers for automation change a menu without an input event.
      this.#onInput(field);
    }
  }

  /**
   * @param {File} file
   * @param {string} name of the parameter that its text is posted as
   */
  async #open(file, name) {
    this.#change({ name, value: await textOf(file) });
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const target = event.target instanceof Element ? event.target.closest("a, button") : null;
    if (target instanceof HTMLAnchorElement && target.matches("[data-carries], .language")) {
      // Another tab would not get the fields, so these links always open in this one.
      event.preventDefault();
      handOver(target.pathname, this.#fields());
      location.assign(target.href);
    } else if (!target || !this.#form.contains(target)) {
      return;
    } else if (target instanceof HTMLAnchorElement && target.matches("[data-shows-field]")) {
      event.preventDefault();
      showMistake(document.getElementById(target.hash.slice(1)));
    } else if (target instanceof HTMLButtonElement && target.name.startsWith(":")) {
      // After a removal, the next card's button lies under the second click of a double click.
      const repeated = target.name === ":remove" && event.detail > 1;
      if (!repeated) this.#change({ name: target.name, value: target.value });
    }
  }

  /** @param {{name: string, value: string}} button */
  #change(button) {
    if (this.#changing) return;
    this.#changing = true;
    this.#enqueue(async () => {
      try {
        // It may renumber the fields, so a reply that came too late for an edit is asked for again.
        let drawn;
        do drawn = await this.#post(this.#redrawPath, this.#fields(button));
        while (this.#edited.size > 0);
        if (drawn) this.#show(drawn, []);
      } finally {
        this.#changing = false;
      }
    });
  }

  async #redraw() {
    if (this.#edited.size > 0 && !this.#leaving) await this.#draw(this.#redrawPath, this.#fields());
  }

  /** @param {HTMLButtonElement | null} button */
  #submit(button) {
    if (this.#form.inert) return;
    const seen = this.#fields();
    const mayChange = this.#outdated || this.#changing;
    this.#forgetOutcome();
    this.#withFormLocked(async () => {
      if (this.#outdated) await this.#draw(this.#redrawPath, this.#fields());
      if (mayChange && this.#fields() !== seen) {
        return toast(t("The form has just changed. Look it over, then press again."), "info");
      }
      const path = button?.getAttribute("formaction") ?? this.#form.getAttribute("action");
      await this.#draw(String(path), this.#fields(button));
      return this.#form.querySelector(".field-error") ?? this.#form.querySelector("[data-refusal]");
    });
  }

  /** @param {() => Promise<Element | null | void>} job gives a mistake to go to, if there is one */
  #withFormLocked(job) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    this.#form.inert = true;
    this.#enqueue(async () => {
      let mistake;
      try {
        mistake = await job();
      } finally {
        this.#form.inert = this.#leaving;
        if (mistake) showMistake(mistake);
        else focused?.focus({ preventScroll: true });
      }
    });
  }

  /** @param {() => Promise<unknown>} job */
  #enqueue(job) {
    this.#jobs++;
    this.#showBusy();
    this.#queue = this.#queue
      .then(job)
      .catch(report)
      .then(() => {
        this.#jobs--;
        this.#showBusy();
      });
  }

  #showBusy() {
    this.#form.ariaBusy = this.#jobs > 0 || this.#timer ? "true" : null;
  }

  /** "Saved" is true only of what was saved. */
  #forgetOutcome() {
    for (const outcome of this.#form.querySelectorAll("[data-until-edited]")) outcome.remove();
  }

  /**
   * @param {string} path
   * @param {string} fields
   */
  async #draw(path, fields) {
    const drawn = await this.#post(path, fields);
    if (drawn) this.#show(drawn, [...this.#edited]);
  }

  /**
   * @param {string} path
   * @param {string} body
   * @returns the form as the server has drawn it, unless it sends a file or another page
   */
  async #post(path, body) {
    if (this.#edited.size > 0) keepDraft(this.#form.id, this.#fields());
    this.#edited.clear();
    const sent = new Map(Array.from(this.#form.elements, (field) => [field, stateOf(field)]));
    const headers = { "Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true" };
    const reply = await fetch(path, { method: "POST", headers, body }).catch((cause) => {
      throw new Error(unreachable(), { cause });
    });
    if (reply.headers.has("Content-Disposition")) return saveReply(reply);
    const text = await reply.text();
    // Not every change comes with an input event.
    for (const [field, state] of sent) if (stateOf(field) !== state) this.#edited.add(field);
    const address = reply.headers.get("HX-Redirect");
    if (address) {
      this.#leaving = true;
      return location.assign(address);
    }
    const drawn = new DOMParser().parseFromString(text, "text/html").getElementById(this.#form.id);
    const isPage = reply.headers.get("Content-Type")?.startsWith("text/html");
    if (!isPage || !drawn) throw new Error(causeOf(reply.status, text));
    const event = reply.headers.get("HX-Trigger");
    if (event) document.body.dispatchEvent(new Event(event));
    return drawn;
  }

  /**
   * @param {HTMLElement} drawn
   * @param {Element[]} kept fields that keep what they hold now
   */
  #show(drawn, kept) {
    const focused = document.activeElement;
    carryOver(kept, drawn.ownerDocument);
    drawn.inert = this.#form.inert;
    drawn.ariaBusy = this.#form.ariaBusy;
    morph(this.#form, drawn);
    this.#outdated &&= kept.length > 0;
    if (focused && !focused.isConnected) {
      document.getElementById(focused.id)?.focus({ preventScroll: true });
    }
    keepDraft(this.#form.id, this.#fields());
    this.#form.dispatchEvent(new Event("redrawn"));
  }
}

/** @param {Element | null} message */
function showMistake(message) {
  if (!message) return;
  for (let fold = message.closest("details"); fold;) {
    fold.open = true;
    fold = fold.parentElement?.closest("details") ?? null;
  }
  const field = document.getElementById(message.id.replace(/-error$/, ""));
  message.scrollIntoView({ block: "center" });
  (field ?? /** @type {HTMLElement} */ (message)).focus({ preventScroll: true });
}
