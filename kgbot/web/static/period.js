// Whose diary, and which days of it: the choice that the diary and the summary share.

import { get, recordUrl } from "./api.js";
import { attempt, byId, el, fill } from "./dom.js";
import { DAY, dates, isoDate, wallClock } from "./format.js";
import { SELF, isReadOnly, offerPeople } from "./record.js";

const DEFAULT_DAYS = 14;
const PAGE = 10;

/** `end` is null while the period ends today. */
function addressed() {
  const asked = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  return { days: Number(asked.get("days")) || DEFAULT_DAYS, end: asked.get("end"), person: asked.get("person") || SELF };
}

export class Period {
  #latestRequest = 0;
  #today = isoDate(Date.now()); // until the server has said
  #addressed; // the person in the address, once the page has shown one

  /**
   * `show(summary, diary, ...reports)` gets each choice's figures, its first entries, and the answers
   * of `reportPaths`. `showPerson()` is called as soon as the person has changed.
   */
  constructor(show, { reportPaths = [], showPerson = () => {} }) {
    Object.assign(this, { show, reportPaths, showPerson }, addressed());
    const choose = (change) => attempt(() => this.load(change));
    for (const control of byId("periods").children) {
      control.addEventListener("click", () => choose({ days: Number(control.value) }));
    }
    byId("earlier").addEventListener("click", () => choose({ end: this.#shifted(-1) }));
    byId("later").addEventListener("click", () => choose({ end: this.#shifted(1) }));
    byId("person").addEventListener("change", ({ target }) => choose({ person: target.value }));
    addEventListener("popstate", () => {
      const asked = addressed();
      if (Object.entries(asked).some(([name, value]) => this[name] !== value)) choose(asked);
    });
  }

  get query() {
    return { days: this.days, ...(this.end && { end: this.end }), ...(this.person !== SELF && { person: this.person }) };
  }

  entries(offset = 0, limit = PAGE) {
    return get(recordUrl("/diary", { ...this.query, offset, limit }));
  }

  async load(change = {}) {
    Object.assign(this, change);
    this.#address();
    const request = ++this.#latestRequest;
    const asked = ["/diary/summary", ...this.reportPaths].map((path) => get(recordUrl(path, this.query)));
    const [diary, summary, ...reports] = await Promise.all([this.entries(), ...asked]);
    if (request !== this.#latestRequest) return; // a later choice has overtaken this one
    if (!this.end) this.#today = summary.end;
    for (const control of byId("periods").children) {
      control.setAttribute("aria-pressed", String(Number(control.value) === this.days));
    }
    this.#offerPeople(diary);
    byId("later").setAttribute("aria-disabled", String(!this.end));
    fill(byId("dates"), dates(summary));
    await this.show(summary, diary, ...reports);
  }

  /** Show the shortest period that holds both times. It ends today, unless they are long past. */
  cover(first, last) {
    const lengths = [...byId("periods").children].map((control) => Number(control.value));
    const daysFrom = (time, date) => (wallClock(date) - wallClock(time.slice(0, 10))) / DAY + 1;
    const end = daysFrom(last, this.#today) <= DEFAULT_DAYS ? null : last.slice(0, 10);
    const spanned = daysFrom(first, end ?? this.#today);
    return this.load({ days: lengths.find((days) => days >= spanned) ?? lengths.at(-1), end });
  }

  /** Reload and Back keep the choice. Another person is another page in the history. */
  #address() {
    const { patient } = document.body.dataset;
    const search = (query) => `?${new URLSearchParams({ ...(isReadOnly && { patient }), ...query })}`.replace(/\?$/, "");
    const { days, ...rest } = this.query;
    const step = addressed().person === this.person ? "replaceState" : "pushState";
    history[step](null, "", location.pathname + search(days === DEFAULT_DAYS ? rest : this.query));
    if (this.#addressed === this.person) return;
    this.#addressed = this.person;
    for (const link of document.querySelectorAll('nav a[href^="/diary"], nav a[href^="/summary"]')) {
      link.setAttribute("href", link.pathname + search(this.person === SELF ? {} : { person: this.person }));
    }
    byId("person").value = this.person;
    this.showPerson();
  }

  #offerPeople({ people, others }) {
    const known = [...new Set([...people, this.person])];
    const unstarted = isReadOnly ? [] : others.filter((person) => person !== this.person);
    offerPeople(byId("person"), known, this.person);
    if (unstarted.length) byId("person").append(el("optgroup", { label: "给家人记" }, unstarted.map((person) => new Option(person))));
    byId("person-field").hidden = known.length + unstarted.length < 2;
  }

  #shifted(periods) {
    const date = isoDate(wallClock(this.end ?? this.#today) + periods * this.days * DAY);
    return date < this.#today ? date : null;
  }
}
