// What many steps and many votes add up to: paired differences and the leaderboard, each with its interval drawn.
import { counted, h, patch, select, svg } from "./dom.js";
import { listed } from "./lineups.js";

const [WIDTH, HEIGHT, EDGE] = [220, 20, 7];
const figure = (value) => value.toLocaleString([], { maximumFractionDigits: value >= 100 ? 0 : value < 0.1 ? 3 : 2 });
const percent = (value) => `${Math.round(100 * value)}%`;
const range = ({ low, high }, say = figure) => low !== null && h("span.quiet", {}, ` (${say(low)} to ${say(high)})`);
const heads = (...titles) => h("thead", {}, h("tr", {}, titles.map((title) => h("th", { scope: "col" }, title))));
const negated = ({ value, low, high }) => ({ value: -value || 0, low: high === null ? null : -high || 0, high: low === null ? null : -low || 0 });

// The words beside it say the same, so it is hidden from a screen reader.
function interval({ value, low, high }, [from, to], level, clear) {
  const x = (at) => EDGE + ((WIDTH - 2 * EDGE) * (at - from)) / (to - from);
  return svg("svg.interval", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: clear && "clear", "aria-hidden": "true" },
    svg("path.axis", { d: `M${EDGE} ${HEIGHT / 2}H${WIDTH - EDGE}` }), svg("path.level", { d: `M${x(level)} 0V${HEIGHT}` }),
    low !== null && svg("path.reach", { d: `M${x(low)} ${HEIGHT / 2}H${x(high)}` }), svg("circle", { cx: x(value), cy: HEIGHT / 2, r: 4.5 }));
}

export function summary({ trials, lineups, measures, verdict, least_pairs }) {
  const pairs = lineups.flatMap((_, first) => lineups.slice(first + 1).map((_, after) => [first, first + 1 + after]));
  const sheet = h("div.sheet", { tabindex: 0 });
  const names = (pair) => pair.map((at) => lineups[at].label);
  const show = (pair) => patch(sheet, pair, () => h("table", {},
    heads("Measure", ...names(pair), h("div.ends", {}, h("span", {}, `←\u00a0${names(pair)[0]}`), h("span", {}, `${names(pair)[1]}\u00a0→`)), "Which is better"),
    h("tbody", {}, measures.map((measure) => measured(measure, pair, names(pair), least_pairs)))));
  show(pairs[0]);
  return h("section.card.summary", { "aria-label": "Summary" },
    h("div.row", {}, h("h2.gap", {}, `Over ${counted(trials, "step")}`),
      pairs.length > 1 && select("pair", pairs.map((pair, at) => [at, names(pair).join(" v ")]), 0, { "aria-label": "Pair", onchange: ({ target }) => show(pairs[target.value]) })),
    h("div", {}, verdict.map((line) => h("p", {}, line))), sheet,
    h("p.quiet", {}, "The figures are means. Each dot is the mean difference between the two on the same step, and its bar is the 95% interval. A bar that crosses the line may be luck."));
}

function measured({ name, title, better, means, gaps }, [first, second], names, least) {
  const gap = gaps.find((each) => each.first === first && each.second === second);
  const cells = [first, second].map((at) => (means[at] ? h("td", {}, figure(means[at].value)) : h("td.quiet", {}, "none")));
  const row = (plot, ...words) => h("tr", { "data-measure": name }, h("th", { scope: "row" }, title), cells, h("td.plot", {}, plot), h("td", {}, words));
  if (!gap) return row(null, h("span.quiet", {}, "No step has it for both"));
  const { difference, ahead } = gap;
  const size = difference.value < 0 ? negated(difference) : difference;
  const [same, few] = [!difference.value && !difference.low, difference.cases < least];
  if (!better) {
    const more = few || size.low <= 0 ? "" : `: ${names[+(difference.value > 0)]} has ${figure(size.value)} more`;
    return row(null, h("span.quiet", {}, `Neither${more}`), more && range(size));
  }
  const towardsSecond = better === "higher" ? difference : negated(difference);
  const reach = Math.max(...[difference.value, difference.low, difference.high].map(Math.abs)) || 1;
  const plot = interval(towardsSecond, [-reach, reach], 0, ahead !== null);
  if (ahead !== null) return row(plot, h("b", {}, names[+(ahead === second)]), `, by ${figure(size.value)}`, range(size));
  if (few) return row(plot, "Too few steps to tell", h("span.quiet", {}, ` (${difference.cases} of ${least})`));
  if (same) return row(plot, "No difference");
  return row(plot, "Too close to call", h("span.quiet", {}, ` (${names[0]} may lead by up to ${figure(-towardsSecond.low || 0)}, or ${names[1]} by ${figure(towardsSecond.high)})`));
}

export function leaderboard({ boards, positions, votes, not_blind }) {
  const standing = ({ name, ballots, wins, ties, preferred, chance, strength }) => h("tr", {},
    h("th", { scope: "row" }, name), h("td", {}, `${wins} of ${ballots}`, ties > 0 && `, ${counted(ties, "tie")}`),
    h("td", {}, percent(preferred.value), range(preferred, percent)),
    h("td.plot", {}, interval(preferred, [0, 1], chance, preferred.low > chance || preferred.high < chance)),
    h("td", {}, figure(strength.value), range(strength)));
  return h("section.card.leaderboard", { "aria-label": "Leaderboard" },
    h("div", {}, h("h2", {}, "Leaderboard"),
      h("p.quiet", {}, `From ${counted(votes, "blind vote")}, on all your stories.`, not_blind > 0 && ` ${counted(not_blind, "vote")} cast after the names were seen ${not_blind === 1 ? "is" : "are"} left out.`)),
    boards.map(({ title, verdict, standings }) => h("div", {}, h("h3", {}, title), h("p", {}, verdict),
      h("div.sheet", { tabindex: 0 }, h("table", {}, heads("Model", "Won", "Preferred", h("div.ends", {}, h("span", {}, "Never"), h("span", {}, "Always")), "Strength"), h("tbody", {}, standings.map(standing)))))),
    boards.length > 0 && h("p.quiet", {}, "Brackets and bars are 95% intervals, and the upright line is what guessing would give. Strength allows for whom a model met: 1,000 is average, and 400 more is odds of ten to one. ",
      positions.map(({ pages, shares }) => `On ballots of ${pages}, your votes went ${listed(shares.map(({ value }, at) => `${percent(value)} to ${"ABCD"[at]}`))}. `)));
}
