// Whose diary, and which days of it: the choice that the diary and the summary share.

import { get, recordUrl } from "./api.js";
import { attempt, byId, fill } from "./dom.js";
import { DAY, dates, isoDate, wallClock } from "./format.js";
import { SELF, offerPeople } from "./record.js";

const DEFAULT_DAYS = 14;
const PAGE = 10;

export class Period {
  #latestRequest = 0;
  #today = isoDate(Date.now()); // until the server has said

  /** `show(summary, diary, ...reports)` gets each choice's figures, its first entries, and the answers of these paths. */
  constructor(show, reportPaths = []) {
    const asked = new URLSearchParams(location.hash.slice(1));
    this.show = show;
    this.reportPaths = reportPaths;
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
    const asked = ["/diary/summary", ...this.reportPaths].map((path) => get(recordUrl(path, this.query)));
    const [diary, summary, ...reports] = await Promise.all([this.entries(), ...asked]);
    if (request !== this.#latestRequest) return; // a later choice has overtaken this one
    if (!this.end) this.#today = summary.end;
    for (const control of byId("periods").children) {
      control.setAttribute("aria-pressed", String(Number(control.value) === this.days));
    }
    const people = [...new Set([SELF, ...diary.people, this.person])];
    offerPeople(byId("person"), people, this.person);
    byId("person-field").hidden = people.length < 2;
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

  #shifted(periods) {
    const date = isoDate(wallClock(this.end ?? this.#today) + periods * this.days * DAY);
    return date < this.#today ? date : null;
  }
}
