// Asking the server, showing its events one at a time, and taking the player's moves.

import { byId, card, drawResults, drawTable, element, fill, named, withFaces } from "./draw.js";

const NO_ANSWER = "The server is not answering. This page will keep trying.";
const PATIENCE = 5000, POLL = 700;
// How long an event stays before the next, in milliseconds.
const PAUSE = 550, PAUSES = { "book-won": 1300, discarded: 120 }, PLAYING_OUT = 300;
const TASKS = {
  bidding: "bid or pass", declaring: "name the contract", discarding: "discard", playing: "play",
};

let latest;  // The server's newest answer.
let hand;  // The hand on the screen. It stays there, once over, until this player moves on.
let shown = 0;  // How many of its events have been shown.
let score;  // The score, which waits for the events that led to it.
let pause = null;
let sentFrom = null;  // The revision named by a change that has had no answer yet.
let chosen = new Set();  // Discards that have not been sent.
let early = null;  // A card that was tapped while earlier moves were being shown.

const isBusy = () => pause !== null || shown < hand.events.length;
const isSeated = () => latest.sitters[hand.view.seat] !== "computer";
const isAwaited = (phase) => hand.view.to_act === hand.view.seat && hand.view.phase === phase;
const isMyTurn = (phase) => !isBusy() && isAwaited(phase);
const toDiscard = () => hand.view.rules.kitty - hand.view.discard_count;

function isPlayingOut() {
  const books = hand.events.slice(0, shown).filter(({ data }) => data.event === "book-won");
  const hasBegun = hand.events.slice(0, shown).some(({ data }) => data.event === "played");
  return latest.play_out && hand.settled !== null && hasBegun
    && books.length >= hand.settled.after_books;
}

function warn(words = "") {
  fill("alert", ...words ? [withFaces(words)] : []);
  byId("alert").classList.toggle("down", words === NO_ANSWER);
}

// Chosen discards outlast a reload. A browser may forbid storage, and then they do not.
const keptAs = () => `${location.pathname} ${hand.id}`;
function keepChosen() {
  try { sessionStorage.setItem(keptAs(), [...chosen].join(" ")); } catch {}
}
function keptChosen() {
  try { return sessionStorage.getItem(keptAs())?.split(" ") ?? []; } catch { return []; }
}

async function ask(route, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const options = body ? { ...post, body: JSON.stringify(body) } : { cache: "no-store" };
  let response, answer;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    response = await fetch(`${location.pathname}/${route}`, { ...options, signal });
    answer = await response.json();
  } catch {
    return warn(NO_ANSWER);
  }
  if (!response.ok) return warn(answer.detail);
  if (route === "hint") return answer;
  const isNews = answer.revision > latest?.revision;
  if (isNews || byId("alert").textContent === NO_ANSWER) warn();
  if (isNews) fill("advice");
  if (!latest || answer.revision >= latest.revision) receive(answer);  // Some come out of order.
}

async function send(route, more) {
  const { revision } = latest;
  if (sentFrom === revision) return;
  sentFrom = revision;
  await ask(route, { revision, play_out: latest.play_out, ...more });
  if (sentFrom === revision) sentFrom = null;
}

function receive(answer) {
  latest = answer;
  const same = [answer, answer.last_hand].find((each) => each && each.id === hand?.id);
  if (same) hand = same;
  else turnTo(answer, answer.events.length);
  step();
}

function turnTo(next, count) {
  [hand, shown, score] = [next, count, next.view.scoreboard];
  clearTimeout(pause);
  pause = early = null;
  layOut(next.view.sorted_holding);
}

function step() {
  if (byId("quick").checked) shown = hand.events.length;
  if (pause === null && shown < hand.events.length) {
    const kind = hand.events[shown++].data.event;
    const wait = isPlayingOut() && kind === "played" ? PLAYING_OUT : PAUSES[kind] ?? PAUSE;
    pause = setTimeout(() => { pause = null; step(); }, wait);
  }
  const due = !isBusy() && early;
  if (due) early = null;
  draw();
  if (due) tap(due);
}

// The controls.

function pressed(button, act) {
  // Neither the second half of a double click nor a held key may press what has taken its place.
  button.onclick = (event) => { if (event.detail < 2 || isAwaited("discarding")) act(); };
  button.onkeydown = (event) => !(event.repeat && event.key === "Enter");
  return button;
}

function layOut(cards) {
  const kept = isAwaited("discarding") ? keptChosen() : [];
  chosen = new Set(kept.filter((text) => cards.includes(text)));
  const buttons = cards.map((text) => pressed(card(text, "button"), () => tap(text)));
  byId("holding").replaceChildren(...buttons);
}

async function choose(action) {
  await send("move", { action });
  scrollTo(0, 0);  // On a phone, the higher bids lie below the table.
}

function tap(text) {
  // A dimmed card is sent too, and the referee then says why it may not be played.
  if (isMyTurn("playing")) return send("move", { action: text });
  if (isAwaited("playing")) {
    early = early === text ? null : text;  // It is played once the table has caught up.
    return draw();
  }
  if (!isAwaited("discarding")) {
    clearTimeout(pause);  // There is no move to make with it, so it only skips the pauses.
    [shown, pause] = [hand.events.length, null];
    return draw();
  }
  warn();
  if (chosen.has(text)) chosen.delete(text);
  else if (chosen.size < toDiscard()) chosen.add(text);
  else warn(`You have chosen ${chosen.size}. Tap one of them to keep it.`);
  keepChosen();
  draw();
}

async function hint() {
  const { revision } = latest, advice = await ask("hint");
  if (advice && revision === latest.revision) fill("advice", withFaces(advice.text));
}

function drawHolding() {
  const { view, events } = hand;
  const isMine = ({ data }) => data.seat === view.seat && (data.card || data.cards);
  const leftBy = (button) =>
    events.slice(0, shown).find(({ data }) => data.card === button.dataset.card)?.data.event;
  // A played card leaves a gap. Only the contract, the kitty and the discards move the others.
  const held = [...byId("holding").children].filter((button) => leftBy(button) !== "played");
  const isDue = events.slice(shown).some((each) => isMine(each) || each.data.event === "declared");
  if (!isDue && `${held.map((button) => button.dataset.card)}` !== `${view.sorted_holding}`) {
    layOut(view.sorted_holding);
  }
  for (const button of byId("holding").children) {
    const text = button.dataset.card;
    const isLegal = ["playing", "discarding"].some(isMyTurn) && view.legal_actions.includes(text);
    button.classList.toggle("gone", leftBy(button) !== undefined);
    button.classList.toggle("dim", isMyTurn("playing") && !isLegal);
    button.tabIndex = isLegal ? 0 : -1;
    button.ariaPressed = isAwaited("discarding") ? chosen.has(text) : text === early || null;
  }
  byId("holding").hidden = !isSeated() || !isBusy() && view.to_act === null;
}

// What to tell the player, and the one button beside it, if there is one.
function turn() {
  const { view, events } = hand;
  if (!isSeated()) return ["A computer has this seat.", "Take this seat", () => ask("sit", {})];
  if (isBusy()) return [isPlayingOut() ? hand.settled.text : inBrief(events[shown - 1])];
  if (view.to_act === null) {
    const [label, route] = view.phase === "game-over"
      ? ["New game", "new-game"] : ["Next hand", "next-hand"];
    const words = hand.id === latest.id ? inBrief(events.at(-1)) : "The next hand has been dealt.";
    return [words, label, async () => {
      if (hand.id === latest.id) await send(route);
      if (hand.id === latest.id) await ask("view");  // Another seat may have asked just before.
      if (hand.id === latest.id) return;
      turnTo(latest, 0);
      step();
    }];
  }
  if (isMyTurn("discarding")) {
    const left = toDiscard() - chosen.size;
    const words = `Choose ${toDiscard()} to discard: ${left ? `${left} left` : "all chosen"}.`;
    return left ? [words] : [words, "Discard", () => send("discard", { cards: [...chosen] })];
  }
  if (view.to_act === view.seat) return [`Your turn to ${TASKS[view.phase]}.`];
  if (latest.sitters[view.to_act] !== "nobody") {
    return [`Waiting for ${named(view.to_act)} to ${TASKS[view.phase]}.`];
  }
  const words = `Nobody has opened ${named(view.to_act)}'s link yet.`;
  return [words, "Seat computers", () => send("computers")];
}

// Reasons, points and a kitty's cards are too long for the prompt, and are shown below it.
function inBrief({ text, data }) {
  if (data.outcome) return `${named(data.outcome.winner)} won the game.`;
  return text.replace(/:.*/, data.result ? `: ${data.result.made ? "made" : "set"}.` : ".");
}

function draw() {
  const { view, events } = hand, focused = document.activeElement;
  const [words, label, act] = turn();
  if (shown === events.length) score = view.scoreboard;
  const toAct = isBusy() ? null : view.to_act;
  drawTable(events.slice(0, shown),
    { view, score, toAct, goals: hand.goals, sitters: latest.sitters });
  const isOver = !isBusy() && view.to_act === null;
  drawResults(isOver && hand, hand.id === latest.id && latest.last_hand);
  drawHolding();
  const choices = ["bidding", "declaring"].some(isMyTurn) ? view.legal_actions : [];
  fill("choices", ...choices.map((action) =>
    pressed(element("button", { value: action }, action), () => choose(action))));
  fill("prompt", words);
  fill("go", label ?? "");
  pressed(byId("go"), act).hidden = !label;
  pressed(byId("hint"), hint).hidden = Boolean(label) || toAct !== view.seat;
  pressed(byId("leave"), () => send("leave")).hidden = !isSeated();
  fill("rules", latest.rule_sheet);
  const isDue = latest.view.to_act === view.seat;
  document.title = `${named(view.seat)}: ${isDue ? "your turn" : "Bid Whist"}`;
  // The prompt comes just before the controls, and pressing a key on it once too often is harmless.
  if (!focused.isConnected || focused.closest("[hidden], .gone")) {
    byId("prompt").focus({ preventScroll: true });
  }
}

(async function watch() {
  await ask("view");
  setTimeout(watch, POLL);
})();
