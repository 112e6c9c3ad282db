// Dates and numbers as a patient reads them.

export const DAY = 86_400_000;

/** A record's time as its own clock showed it, whatever this device's zone: read it as UTC. */
export const wallClock = (iso) => Date.parse(`${iso.length > 10 ? iso.slice(0, 16) : `${iso}T00:00`}Z`);

export const isoDate = (time) => new Date(time).toISOString().slice(0, 10);

export function day(iso, withYear = Number(iso.slice(0, 4)) !== new Date().getFullYear()) {
  const [year, month, date] = iso.slice(0, 10).split("-").map(Number);
  return `${withYear ? `${year}年` : ""}${month}月${date}日`;
}

export function shortDay(iso) {
  const date = new Date(wallClock(iso));
  return `${date.getUTCMonth() + 1}/${date.getUTCDate()} 周${"日一二三四五六"[date.getUTCDay()]}`;
}

export const clock = (minute) => `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, "0")}`;

export const dates = ({ start, end }) => `${day(start)}～${day(end, start.slice(0, 4) !== end.slice(0, 4))}`;

export const moment = (iso) => `${day(iso)} ${iso.slice(11, 16)}`;

/** An hour that was only assumed is not shown. */
export const taken = ({ time, timed }) => (timed ? moment(time) : day(time));

/** For times that the server keeps in UTC. */
export function localMoment(iso) {
  const time = new Date(iso);
  return moment(new Date(time - time.getTimezoneOffset() * 60_000).toISOString());
}

export const decimal = (value) => value.toFixed(1);

export const range = ({ low, high }) => `${decimal(low)}～${decimal(high)}`;

/** A rare low is never rounded away, nor a near miss up to all. */
export function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}
