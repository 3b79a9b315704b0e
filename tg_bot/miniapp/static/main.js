// Wiring: messages from the bot are shown in order, and gestures go to the turn in hand.

/** @import { Dealt, Frame, Message, Request, Shut } from "./protocol.js" */

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { mark } from "./marks.js";
import { showDeal, showMove } from "./motion.js";
import { raiseCurtain, refocus, showCurtain, showDropped, showPanel, toast } from "./panel.js";
import { learn, say } from "./phrases.js";
import { showReview } from "./review.js";
import { setClock } from "./seats.js";
import { closeSheet, openSheet, showCounter, showPile } from "./sheets.js";
import { clearTable, drawTable } from "./table.js";
import * as telegram from "./telegram.js";
import { listen, putBack } from "./touch.js";
import { Turn } from "./turn.js";

// With more scenes than this waiting to be shown, cards jump and do not fly.
const MOST_BEHIND = 2;

/** @type {Turn | null} */
let turn = null;
/** @type {"play" | "motion" | "review"} */
let mode = "play";
let table = new URLSearchParams(location.search).get("table") ?? "";
let queue = Promise.resolve();
let behind = 0;

const connection = new Connection(
  () => ({ do: "hello", init_data: telegram.initData, table, language: telegram.language }),
  hear,
  () => showDropped(true),
);

/** @param {Request} request */
function send(request) {
  const sent = connection.send(request);
  if (!sent) toast(say("reconnecting"));
  return sent;
}

/** @param {Message} message */
function hear(message) {
  const heardAt = Date.now();
  if (message.type === "beat") return;
  if (message.type !== "refusal" || message.final) showDropped(false);
  behind += 1;
  queue = queue
    .then(() => show(message, heardAt))
    .catch((error) => {
      console.error(error);
      turn = null; // so that the next scene is drawn afresh
      connection.open();
    })
    .finally(() => (behind -= 1));
}

/**
 * @param {Message} message
 * @param {number} heardAt
 */
async function show(message, heardAt) {
  if (message.type === "scene") {
    await showScene(message, heardAt);
  } else if (message.type === "refusal" && message.final) {
    closeSheet();
    showCurtain(say("name"), [message.text]);
  } else if (message.type === "refusal") {
    toast(message.text);
    telegram.haptic("refusal");
    if (mode === "play") rest();
  } else if (message.type === "counter") {
    showCounter(message);
  } else if (message.type === "hint" && turn?.scene.deal === message.deal && turn.frame.step === message.step) {
    turn.hint = message;
    turn.lift(null);
  } else if (message.type === "review" && turn?.scene.deal === message.deal) {
    mode = "review";
    showReview(turn.scene, message.pages, leaveReview);
  }
}

/**
 * @param {Shut | Dealt} scene
 * @param {number} heardAt
 */
async function showScene(scene, heardAt) {
  [table = ""] = scene.deal.split("-");
  if (scene.language !== document.documentElement.lang) {
    await learn(scene.language);
    clearTable();
  }
  const frame = scene.stage === "dealt" && scene.frames[scene.frames.length - 1];
  if (scene.stage === "shut" || !frame) {
    turn = null;
    closeSheet();
    return showCurtain(scene.title, scene.stage === "shut" ? scene.lines : []);
  }
  const last = turn?.scene.deal === scene.deal ? turn : null;
  if (last?.frame.step === frame.step) {
    last.scene = scene;
    if (mode === "review") return;
    if (openSheet() === "result") last.showResult();
  } else {
    await moveOn(scene, frame, last);
  }
  const { clock } = scene;
  setClock(clock === null ? null : { seat: frame.turn ?? 0, ends: heardAt + clock * 1000 });
  rest();
}

/**
 * @param {Dealt} scene
 * @param {Frame} frame
 * @param {Turn | null} last
 */
async function moveOn(scene, frame, last) {
  const focused = document.activeElement;
  mode = "motion";
  setClock(null);
  mark({});
  if (!last || openSheet() !== "pile") closeSheet();
  if (!last) clearTable();
  raiseCurtain();
  if (last) last.drawInPassing();
  else showPanel("", [], []);
  if (!last && frame.step === 0) await showDeal(scene, frame);
  if (last && last.frame.step + 1 === scene.frames[0]?.step) {
    for (const next of scene.frames) if (behind <= MOST_BEHIND) await showMove(scene, next);
  }
  mode = "play";
  turn = new Turn(scene, frame, send);
  drawTable(scene, frame);
  if (focused && !focused.isConnected) refocus();
  if (turn.mine) telegram.haptic("call");
  turn.showResult();
}

function rest() {
  if (!turn) return;
  turn.sent = false;
  putBack();
  drawTable(turn.scene, turn.frame);
  turn.draw();
}

function leaveReview() {
  mode = "play";
  rest();
  turn?.showResult();
}

const playing = () => (mode === "play" ? turn : null);

listen({
  tap: (card) => playing()?.tap(card),
  lift: (card) => playing()?.lift(card),
  drop: (card, onto) => playing()?.drop(card, onto) ?? false,
});

byId("felt").addEventListener("click", ({ target }) => {
  const [node, now] = [target instanceof Element && target.closest(".seat"), playing()];
  if (!(node instanceof HTMLElement) || !now) return;
  const seat = Number(node.dataset.key);
  showPile(now.scene.players[seat]?.name ?? "", now.frame.seats[seat]?.pile ?? [], now.frame.values);
});

async function start() {
  try {
    await learn(telegram.language);
  } catch {
    setTimeout(start, 1000);
    return;
  }
  showCurtain(say("name"), [say("connecting")], { closable: false });
  telegram.onReturn(() => connection.open());
  addEventListener("online", () => connection.open());
  connection.open();
}

telegram.start();
void start();
