// Speech, by this device's own voices only: any other voice sends the text to a remote service.
// An element with data-without-voice="LANG" shows while that language has none.

const synthesis = window.speechSynthesis;
const OTHER_CODES = { no: "nb", iw: "he", in: "id" };
const USUAL_REGIONS = { en: "en-gb", pt: "pt-br" };
const RATE = 0.9; // a little slow, for learners

export function hasVoice(lang) {
  return Boolean(voiceFor(lang));
}

/** Cuts short whatever is being said. With no voice for the language, it says nothing. */
export function speak(text, lang) {
  const voice = voiceFor(lang);
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}

/** Safari speaks only after a tap has made it speak, and a hint's word arrives after its tap. */
export function prepare(lang) {
  if (navigator.vendor?.startsWith("Apple")) speak(" ", lang);
}

export function hush() {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** The list of voices may be empty when a page loads, and fill later. */
export function watchVoices(onChange) {
  synthesis?.addEventListener?.("voiceschanged", onChange);
}

/** In the player's own accent if there is one, and otherwise in that of the game's words. */
function voiceFor(lang) {
  const voices = (synthesis?.getVoices() ?? []).filter((v) => v.localService && languageOf(v) === lang);
  const liked = [...navigator.languages, USUAL_REGIONS[lang] ?? `${lang}-${lang}`];
  const inAccent = liked.flatMap((tag) => voices.filter((v) => tagOf(v) === tag.toLowerCase()));
  return voices.find((voice) => voice.default) ?? inAccent[0] ?? voices[0];
}

function tagOf(voice) {
  return voice.lang.toLowerCase().replace("_", "-"); // Android writes es_ES
}

function languageOf(voice) {
  const [code] = tagOf(voice).split("-");
  return OTHER_CODES[code] ?? code;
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
