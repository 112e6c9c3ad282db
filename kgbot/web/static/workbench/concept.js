// All that the pack knows of one concept, around a picture of its neighbours in the graph.

import { button, el, svg } from "../dom.js";
import { bullets, citations, part, reviewBadge, ruleLink, urgencyBadge } from "./rule.js";

const [WIDTH, ROW, NODE, CENTRE, RELATION] = [780, 32, 156, 150, 232]; // the last is a distance from the edge
const MOST_ROWS = 14; // on each side
const MOST_CHARACTERS = 10; // Chinese ones; a Latin letter is half as wide
const MOST_RULES = 12;

/** The other ends of the links, by relation, and the weightiest first. */
function byRelation(links, end) {
  const relations = new Map();
  for (const link of [...links].sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0))) {
    relations.set(link.relation, (relations.get(link.relation) ?? new Set()).add(link[end]));
  }
  return [...relations].map(([relation, names]) => ({ relation, names: [...names] }));
}

/** Every relation is drawn; the rows that are left over are shared out evenly. */
function fitted(relations) {
  const cut = (most) => relations.map(({ relation, names }) => ({ relation, names: names.slice(0, most) }));
  let most = MOST_ROWS;
  while (most > 1 && rowsOf(cut(most)) > MOST_ROWS) most -= 1;
  return cut(most);
}

const rowsOf = (relations) => relations.reduce((sum, { names }) => sum + names.length, 0);

function node(name, x, y, width, open) {
  const fits = name.replace(/[ -~]{2}/g, "＿").length <= MOST_CHARACTERS;
  const label = fits ? name : `${[...name].slice(0, MOST_CHARACTERS - 1).join("")}…`;
  const control = open && {
    role: "link", tabindex: 0, "aria-label": name, onclick: open, onkeydown: (event) => event.key === "Enter" && open(),
  };
  return svg("g", { class: width === CENTRE ? "node centre" : "node", ...control },
    svg("title", {}, name),
    svg("rect", { x: x - width / 2, y: y - 13, width, height: 26, rx: 13 }),
    svg("text", { x, y }, label));
}

/** What points at the concept is on its left, and what it points at on its right. */
function picture(name, sides, opener) {
  const height = (Math.max(...sides.map(rowsOf)) + 0.5) * ROW;
  const curve = (x1, y1, x2, y2, hasArrow) => svg("path", {
    class: "link", d: `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`,
    "marker-end": hasArrow && "url(#arrow)",
  });
  const used = sides.map((relations) => relations.length > 0);
  const [left, right] = [used[0] ? 0 : (WIDTH - CENTRE) / 4, used[1] ? 0 : (WIDTH - CENTRE) / 4];
  const drawn = sides.map((relations, isRight) => {
    const x = (fromEdge) => (isRight ? WIDTH - fromEdge : fromEdge);
    const link = (outer, inner, hasArrow) =>
      (isRight ? curve(x(inner[0]), inner[1], x(outer[0]), outer[1], hasArrow) : curve(x(outer[0]), outer[1], x(inner[0]), inner[1], hasArrow));
    let top = (height - (rowsOf(relations) - 1) * ROW) / 2;
    return relations.map(({ relation, names }) => {
      const ys = names.map((_, n) => top + n * ROW);
      const [middle, reach] = [(ys[0] + ys.at(-1)) / 2, Math.min(relation.length * 6 + 3, 40)];
      top += names.length * ROW;
      return [
        link([RELATION + reach, middle], [(WIDTH - CENTRE) / 2, height / 2], !isRight),
        names.map((other, n) => [
          link([NODE + 2, ys[n]], [RELATION - reach, middle], Boolean(isRight)),
          node(other, x(NODE / 2 + 2), ys[n], NODE, opener(other)),
        ]),
        svg("text", { class: "relation", x: x(RELATION), y: middle }, relation),
      ];
    });
  });
  return svg("svg", { class: "graph", viewBox: `${left - right} 0 ${WIDTH} ${height}`, role: "group", "aria-label": `${name}的关联图` },
    svg("marker", { id: "arrow", viewBox: "0 0 6 6", refX: 6, refY: 3, markerWidth: 6, markerHeight: 6, orient: "auto" },
      svg("path", { d: "M0 0 6 3 0 6z" })),
    drawn, node(name, WIDTH / 2, height / 2, CENTRE));
}

export function conceptView(profile, book, open) {
  const { name, classes, words, units, statements, neighbours, concepts, sources, rules, review } = profile;
  const opener = (other) => concepts.includes(other) && (() => open(other));
  const mention = (other) => (opener(other) ? button({ class: "quiet", onclick: opener(other) }, other) : el("span", {}, other));
  const sides = [
    byRelation(neighbours.filter((link) => link.head !== name), "head"),
    byRelation(neighbours.filter((link) => link.tail !== name), "tail"),
  ];
  const drawn = sides.map(fitted);
  const total = rowsOf(sides.flat());
  const statement = ({ property, value, stated_on }) => [
    el("dt", {}, property),
    el("dd", {}, [value].flat().join("、"), stated_on !== name && el("span", { class: "hint" }, `（来自${stated_on}）`)),
  ];
  const reader = (rule) => [ruleLink(rule.id, rule.title), " ", urgencyBadge(rule.urgency, book.urgencies[rule.urgency]),
    rule.through !== name && el("span", { class: "hint" }, `（作为${rule.through}）`)];
  return [
    el("header", { class: "row spread" },
      el("div", {},
        el("h2", {}, name),
        classes.length > 0 && el("p", { class: "row lineage hint" }, "属于",
          classes.map((kind) => button({ class: "quiet", onclick: () => open(kind) }, kind)))),
      button({ class: "quiet", onclick: () => history.back() }, "返回")),
    total > 0 && el("figure", {},
      picture(name, drawn, opener),
      el("figcaption", { class: "hint" }, "顺着箭头从左往右读。点一个名称，就转到那个概念。")),
    total > rowsOf(drawn.flat()) && el("details", {},
      el("summary", {}, `图里画不下，看全部 ${total} 个关联`),
      el("dl", { class: "pairs" }, sides.map((relations, isRight) => relations.map(({ relation, names }) => [
        el("dt", {}, isRight ? `它 → ${relation}` : `${relation} → 它`),
        el("dd", { class: "row lineage" }, names.map(mention)),
      ])))),
    words.length > 0 && part("kgbot 认识的说法", el("p", {}, words.join("、"))),
    units.length > 0 && part("单位", el("p", {}, units.join("、"))),
    statements.length > 0 && part("属性", el("dl", { class: "pairs" }, statements.map(statement))),
    review && el("p", { class: "row hint" }, "它自己的分类和属性：", reviewBadge(review.status),
      review.by && `${review.by} ${review.date}`,
      el("a", { href: `/workbench/review#${new URLSearchParams({ entry: `concept.${name}` })}` }, "在审核里看")),
    sources.length > 0 && part("出处", citations(sources.map((one) => ({ ...one, note: book.verifications[one.status] })))),
    rules.length > 0 && part(`用到它的规则（${rules.length} 条）`,
      bullets(rules.slice(0, MOST_RULES).map(reader)),
      rules.length > MOST_RULES && el("details", {}, el("summary", {}, "其余的规则"), bullets(rules.slice(MOST_RULES).map(reader)))),
  ];
}
