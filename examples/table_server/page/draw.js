// Drawing. The table is worked out from the events shown so far, with no rule of the game.

const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"] };
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };
const JOKERS = { BJ: "Big", LJ: "Little" };
const PLACES = ["me", "left", "partner", "right"];
const SITTERS = { computer: "computer", nobody: "empty" };

export const byId = (id) => document.getElementById(id);
export const named = (value) => value.replace(/\b./g, (letter) => letter.toUpperCase());

// Strings go in as text nodes, so nothing from the server is ever read as markup.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// What is the same is left alone, so that it keeps the focus and is not read aloud again.
export function fill(id, ...children) {
  const fresh = element("div", {}, ...children);
  if (fresh.innerHTML !== byId(id).innerHTML) byId(id).replaceChildren(...fresh.childNodes);
}

const faceOf = (text) =>
  text in JOKERS ? `${JOKERS[text]} ★` : text[0].replace("T", "10") + SUITS[text[1]][0];

// The server's sentences name a card as TD. Here they name it as its face does.
export const withFaces = (words) => words.replace(/\b([2-9TJQKA][SHDC]|BJ|LJ)\b/g, faceOf);

export function card(text, tag = "span") {
  const [rank, suit] = text;
  const [ariaLabel, look] = text in JOKERS
    ? [`${JOKERS[text]} joker`, "joker"]
    : [`${RANKS[rank] ?? rank} of ${SUITS[suit][1]}`, "HD".includes(suit) ? "red" : "black"];
  const made = element(tag, { className: `card ${look}`, ariaLabel }, faceOf(text));
  if (tag === "span") made.role = "img";
  made.dataset.card = text;
  return made;
}

function tableAfter(events) {
  const table = { calls: {}, plays: [], won: [], kitty: [], discards: [] };
  for (const { data, text } of events) {
    switch (data.event) {
      case "called": table.calls[data.seat] = data.call; break;
      case "declared": table.contract = `${named(data.seat)}: ${data.contract}`; break;
      case "kitty-shown":
      case "kitty-taken": if (data.cards.length) table.kitty = data.cards; break;
      case "discarded": if (data.card) table.discards.push(data.card); break;
      case "kitty-book-won": table.won.push(data.team); break;
      case "played":
        // A finished book lies on the table until the next lead.
        if (table.winner) Object.assign(table, { plays: [], winner: null });
        table.plays.push(data);
        break;
      case "book-won":
        table.won.push(data.seat);
        Object.assign(table, { winner: data.seat, lastBook: { ...data.book, text } });
        break;
    }
  }
  return table;
}

function seatBox(seat, place, table, { view, sitters, toAct }) {
  const play = table.plays.find((each) => each.seat === seat);
  const about = [SITTERS[sitters[seat]], seat === view.dealer && "dealer"];
  const deeds = [play && play === table.plays[0] && "led", seat === table.winner && "won"];
  const box = element("div", { className: seat === toAct ? "seat to-act" : "seat" },
    element("b", {}, named(seat)),
    element("small", {}, about.filter(Boolean).join(", ")),
    play ? card(play.card) : element("b", {}, table.plays.length ? "" : table.calls[seat] ?? ""),
    element("b", {}, deeds.filter(Boolean).join(" and ")));
  box.style.gridArea = place;
  box.dataset.seat = seat;
  return box;
}

function teamBoxes(team, table, { view, score, goals }) {
  // A team's name holds its seats' names.
  const whose = team.includes(view.seat) ? "our" : "their";
  const books = table.won.filter((winner) => team.includes(winner)).length;
  const more = goals[team] - books, feat = team.includes(view.bidder) ? "made it" : "set them";
  const need = more <= 0 ? feat : more + table.won.length <= 13 ? `needs ${more} more` : "too few";
  const lines = {
    score: [named(team), `score ${score.points[team]}`, `sets ${score.sets[team]}`],
    books: [`${named(whose)} books`, books, ...table.contract ? [need] : []],
  };
  return Object.entries(lines).map(([corner, [title, ...rest]]) => {
    const id = `${whose}-${corner}`;
    return element("div", { id, className: "team", style: `grid-area: ${id}` },
      element("b", {}, title), ...rest.map((line) => element("small", {}, line)));
  });
}

const cardRow = (label, cards) =>
  cards.length ? [element("p", {}, label, ...cards.map((text) => card(text)))] : [];
const logOf = (events) => events.map(({ text }) => element("li", {}, text));

// A hand that is thrown in has no result to explain, and its last event says why.
const resultOf = (hand) =>
  (hand.explanations.length ? hand.explanations : [hand.events.at(-1).text]).join("\n");

export function drawTable(events, now) {
  const table = tableAfter(events), { view } = now, book = table.lastBook;
  const seats = Object.keys(view.cards_left);
  const fromMe = (place) => seats[(seats.indexOf(view.seat) + place) % seats.length];
  fill("heading", `You are ${named(view.seat)}`);
  fill("contract", table.contract ?? "No contract yet");
  fill("table",
    ...PLACES.map((place, index) => seatBox(fromMe(index), place, table, now)),
    ...Object.keys(view.books_won).flatMap((team) => teamBoxes(team, table, now)));
  fill("last-book", ...book ? [
    element("h2", {}, "The last book"),
    ...cardRow(`${named(book.leader)} led `, book.plays.map((play) => play.action)),
    element("p", {}, book.text),
  ] : []);
  fill("aside", ...cardRow("Kitty: ", table.kitty), ...cardRow("Discards: ", table.discards));
  fill("log", ...logOf(events));
}

export function drawResults(finished, last) {
  const lines = finished ? [finished.settled?.text, resultOf(finished)] : [];
  fill("result", ...lines.filter(Boolean).map((line) => element("p", {}, line)));
  byId("last-hand").hidden = !last;
  if (!last) return;
  const { bidder, contract } = last.view;
  fill("last-result", contract ? `${named(bidder)} played ${contract}.\n` : "", resultOf(last));
  fill("last-log", ...logOf(last.events));
}
