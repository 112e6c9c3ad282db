// Whose diary, and which days of it: the choice that the diary and the summary share.

import { get, recordUrl } from "./api.js";
import { attempt, byId, fill } from "./dom.js";
import { DAY, day, isoDate, wallClock } from "./format.js";
import { SELF, offerPeople } from "./record.js";

const DEFAULT_DAYS = 14;
const PAGE = 10;

export class Period {
  #latestRequest = 0;
  #shownEnd;
  #today;

  /** `show(summary, diary)` is called with each choice's figures and its first entries. */
  constructor(show) {
    const asked = new URLSearchParams(location.hash.slice(1));
    this.show = show;
    this.days = Number(asked.get("days")) || DEFAULT_DAYS;
    this.end = asked.get("end"); // null while the period ends today
    this.person = asked.get("person") ?? SELF;
    const choose = (change) => attempt(() => this.load(change));
    for (const control of byId("periods").children) {
      control.addEventListener("click", () => choose({ days: Number(control.value) }));
    }
    byId("earlier").addEventListener("click", () => choose({ end: this.#shifted(-1) }));
    byId("later").addEventListener("click", () => choose({ end: this.#shifted(1) }));
    byId("person").addEventListener("change", ({ target }) => choose({ person: target.value }));
  }

  get query() {
    return { days: this.days, ...(this.end && { end: this.end }), ...(this.person !== SELF && { person: this.person }) };
  }

  entries(offset = 0, limit = PAGE) {
    return get(recordUrl("/diary", { ...this.query, offset, limit }));
  }

  async load(change = {}) {
    Object.assign(this, change);
    const request = ++this.#latestRequest;
    const [summary, diary] = await Promise.all([get(recordUrl("/diary/summary", this.query)), this.entries()]);
    if (request !== this.#latestRequest) return; // a later choice has overtaken this one
    this.#shownEnd = summary.end;
    if (!this.end) this.#today = summary.end;
    for (const control of byId("periods").children) {
      control.setAttribute("aria-pressed", String(Number(control.value) === this.days));
    }
    const people = [...new Set([SELF, ...diary.people, this.person])];
    offerPeople(byId("person"), people, this.person);
    byId("person-field").hidden = people.length < 2;
    byId("later").setAttribute("aria-disabled", String(!this.end));
    fill(byId("dates"), `${day(summary.start)}～${day(summary.end)}`);
    await this.show(summary, diary);
  }

  /** Show the shortest period that holds both times, or else the longest that ends at the last. */
  cover(first, last) {
    const lengths = [...byId("periods").children].map((control) => Number(control.value));
    const spanned = (wallClock(last.slice(0, 10)) - wallClock(first.slice(0, 10))) / DAY + 1;
    return this.load({ days: lengths.find((days) => days >= spanned) ?? lengths.at(-1), end: this.#past(last.slice(0, 10)) });
  }

  #shifted(periods) {
    return this.#shownEnd ? this.#past(isoDate(wallClock(this.#shownEnd) + periods * this.days * DAY)) : null;
  }

  #past(date) {
    return date < (this.#today ?? isoDate(Date.now())) ? date : null;
  }
}
