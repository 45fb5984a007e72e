// Speech, by the voice that voices.js gives for a language.
// An element with data-without-voice="LANG" shows while that language has none.

import { noteFailure, voiceFor } from "./voices.js";

const synthesis = window.speechSynthesis;
const RATE = 0.9; // a little slow, for learners
const SILENCE_MS = 4000; // iOS drops speech that no tap asked for, and tells nobody
const NOT_THE_VOICES_FAULT = ["not-allowed", "interrupted", "canceled", "audio-busy"];

let utterance = null;
let deadline;

/** A clue may have no known language, and then it has no voice. */
export function hasVoice(lang) {
  return Boolean(lang && voiceFor(lang));
}

/**
 * Cuts short whatever is being said. With no voice for the language, it says nothing.
 * `onStart` is called when the speech begins, and `onFailure` if it breaks off or never begins.
 */
export function speak(text, lang, { onStart, onFailure } = {}) {
  const voice = voiceFor(lang);
  if (!voice) return onFailure?.();
  hush();
  const fail = ({ error }) => {
    hush();
    if (!NOT_THE_VOICES_FAULT.includes(error)) noteFailure(voice);
    onFailure?.();
  };
  const start = () => {
    clearTimeout(deadline);
    onStart?.();
  };
  if (onFailure) deadline = setTimeout(fail, SILENCE_MS, {});
  utterance = new SpeechSynthesisUtterance(text);
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE, onstart: start, onerror: fail }));
}

/** Safari speaks only after a tap has made it speak, and a hint's word arrives after its tap. */
export function prepare(lang) {
  if (navigator.vendor?.startsWith("Apple")) speak(" ", lang);
}

/** What is cut short reports nothing more. */
export function hush() {
  clearTimeout(deadline);
  if (utterance) utterance.onstart = utterance.onerror = null;
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** The list of voices may be empty when a page loads, and fill later. */
export function watchVoices(onChange) {
  synthesis?.addEventListener?.("voiceschanged", onChange);
}

function explainSilence() {
  for (const note of document.querySelectorAll("[data-without-voice]")) {
    note.hidden = hasVoice(note.dataset.withoutVoice);
  }
}

explainSilence();
watchVoices(explainSilence);
document.addEventListener("replaced", explainSilence);
addEventListener("pagehide", hush);
