// Confetti and sound. The confetti's rules are in drawing.css.

const COLOURS = ["#ffc93c", "#ff6b6b", "#4cc3f7", "#6fd36b", "#a98bf5", "#ff9d47"];
const PIECES = 70;

const between = (low, high) => low + Math.random() * (high - low);

/** Throws confetti from the middle of `element` for about two seconds. It takes no clicks. */
export function celebrate(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const box = element.getBoundingClientRect();
  const reach = Math.min(innerWidth, 900) / 2;
  const layer = document.createElement("div");
  layer.className = "confetti";
  layer.setAttribute("aria-hidden", "true");
  document.body.append(layer);

  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = layer.appendChild(document.createElement("div"));
    piece.style.background = COLOURS[index % COLOURS.length];
    piece.style.left = `${box.left + box.width / 2}px`;
    piece.style.top = `${box.top + box.height / 2}px`;
    const [across, up, spin] = [between(-reach, reach), between(30, 220), between(-900, 900)];
    const place = (x, y, turn) => `translate(${x}px, ${y}px) rotate3d(1, 0.5, 1, ${turn}deg)`;
    const frames = [
      { transform: place(0, 0, 0), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: place(across * 0.7, -up, spin / 3), opacity: 1, offset: 0.3, easing: "ease-in" },
      { transform: place(across, 420 - up, spin), opacity: 0 },
    ];
    return piece.animate(frames, { duration: between(1400, 2200), fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}

// Notes are semitones from the A at 440 Hz. The last one rings for `ring` seconds and slides by `bend`.
const TUNES = {
  hit: { wave: "sine", notes: [10, 15], beat: 0.07, ring: 0.22, bend: 0 },
  miss: { wave: "triangle", notes: [-10], beat: 0, ring: 0.25, bend: -7 },
  won: { wave: "triangle", notes: [3, 7, 10, 15, 10, 15], beat: 0.11, ring: 0.7, bend: 0 },
  lost: { wave: "triangle", notes: [-5, -6, -7, -8], beat: 0.27, ring: 0.9, bend: -2 },
};

const hertz = (note) => 440 * 2 ** (note / 12);
let audio;

/** Plays "hit", "miss", "won" or "lost". The caller decides whether sound is switched on. */
export function playSound(name) {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // A browser keeps audio suspended until the player has touched the page.
  audio.resume().catch(() => {});
  const { wave, notes, beat, ring, bend } = TUNES[name];
  notes.forEach((note, index) => {
    const isLast = index === notes.length - 1;
    const start = audio.currentTime + index * beat;
    const end = start + (isLast ? ring : beat * 1.6);
    const tone = new OscillatorNode(audio, { type: wave });
    tone.frequency.setValueAtTime(hertz(note), start);
    if (isLast) tone.frequency.exponentialRampToValueAtTime(hertz(note + bend), end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.012);
    volume.gain.exponentialRampToValueAtTime(0.002, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
