// A player's page: joining, then whatever their seat may do.
import { connect } from "./line.js";
import { controls, element, notes, region, regions, seatMark, setText, showClock } from "./parts.js";

const main = regions(document.querySelector("main"), "me", "sentence", "notes", "choices", "hand", "more");
const footer = region(document.querySelector("footer"));
const control = controls(connect("play", show));
let code = new URLSearchParams(location.search).get("code");
let sheet, picked = [];

function show(fresh) {
  // A hand that is half picked survives other players' moves, but not a new prompt.
  const table = ({ brief }) => JSON.stringify([brief.pieces, brief.hand]);
  if (!sheet || table(sheet) !== table(fresh) || sheet.phase !== fresh.phase) picked = [];
  if (sheet?.turn !== fresh.turn) control.close();
  sheet = fresh;
  showClock(sheet.countdown);
  if (code && sheet.choices.some(({ name }) => name === "code")) {
    control.give(["code", code]);
    code = null;
  }
  draw();
}

function draw() {
  const { brief, choices, seat } = sheet;
  const play = choices.find(({ name }) => name === "play");
  const blanks = brief.pieces.length - 1;
  setText("#where", sheet.paused ? "Clocks paused" : sheet.title); // a seat's commands still work
  setText("#status", brief.status);

  const name = sheet.seats[seat - 1]?.name;
  main.me([seat, name, brief.score], () =>
    seat && element("div", { className: "tile" }, seatMark(seat), element("span", {}, name), element("b", {}, brief.score)),
  );
  main.sentence([brief.pieces, picked], () => blanks > 0 && sentence(brief));
  main.notes(brief.notes, () => notes(brief.notes));
  const focused = document.activeElement?.dataset.card;
  // A judge could take their own cards for submissions.
  const hand = ["judging", "over"].includes(sheet.phase) ? [] : brief.hand;
  main.hand([hand, picked, !!play], () => hand.map((card) => cardButton(card, play && blanks)));
  if (focused) document.querySelector(`[data-card="${focused}"]`)?.focus();

  const inline = choices.filter(({ key }) => key === "digits");
  main.choices(inline, () =>
    inline.map(control.inline),
  );
  const more = choices.filter((choice) => !choice.key && choice !== play);
  main.more(more, () =>
    more.length && element("details", {}, element("summary", {}, "More"), more.map((choice) => control.button(choice, "quiet"))),
  );
  const keyed = choices.filter(({ key }) => key && key !== "digits");
  footer([keyed, !!play, picked], () => [
    keyed.map((choice) => control.button(choice, choice.key === "enter" ? "go" : "quiet")),
    play && sendButton(blanks),
  ]);
}

function sentence({ pieces, fills }) {
  const blank = (index) =>
    index < picked.length
      ? element("mark", {}, fills[picked[index]][index])
      : element("span", { className: "blank", role: "img", "aria-label": "blank" });
  const parts = pieces.map((piece, index) => [index > 0 && blank(index - 1), piece]);
  return element("p", { className: "prompt", "aria-live": "polite" }, parts.flat());
}

function cardButton({ id, text }, blanks) {
  const place = picked.indexOf(id) + 1;
  const onclick = () => {
    if (place) picked = picked.filter((other) => other !== id);
    else picked = [...picked.slice(0, blanks - 1), id];
    draw();
  };
  return element(
    "button",
    { className: "card", onclick, disabled: !blanks, "aria-pressed": place > 0, "data-card": id },
    element("span", {}, text),
    place > 0 && element("em", {}, place),
  );
}

function sendButton(blanks) {
  const short = blanks - picked.length;
  const label = short ? `Tap ${short} ${picked.length ? "more " : ""}card${short > 1 ? "s" : ""}` : "Send it";
  const onclick = () => control.give(["play", ...picked]);
  return element("button", { className: "go", disabled: short > 0, onclick, "data-command": "play" }, label);
}
