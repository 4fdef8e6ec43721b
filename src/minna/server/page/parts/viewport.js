// Panning and zooming a drawing by pointer, wheel and keys.

const [CLOSEST, FARTHEST] = [2.5, 0.15];
const MARGIN = 60;
const STEP = 40;

export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Call `moved` with each step of a drag that starts on the element. */
export function draggable(element, moved) {
  let last;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.stopPropagation();
    element.setPointerCapture(event.pointerId);
    last = event;
  });
  element.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId) return;
    moved(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  element.addEventListener("lostpointercapture", () => (last = null));
}

export class Viewport {
  x = 0;
  y = 0;
  scale = 1;

  constructor(frame, scene) {
    Object.assign(this, { frame, scene });
    draggable(frame, (dx, dy) => this.pan(dx, dy));
    frame.addEventListener("keydown", (event) => this.pressed(event));
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      const box = frame.getBoundingClientRect();
      this.zoom(2 ** (-event.deltaY / 400), event.clientX - box.x, event.clientY - box.y);
    });
  }

  pressed(event) {
    const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(factor || arrow)) return;
    event.preventDefault();
    if (factor) this.zoom(factor);
    else this.pan(-arrow[0] * STEP, -arrow[1] * STEP);
  }

  pan(dx, dy) {
    this.x += dx;
    this.y += dy;
    this.scene.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  zoom(factor, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const change = Math.min(Math.max(this.scale * factor, FARTHEST), CLOSEST) / this.scale;
    this.scale *= change;
    this.pan((x - this.x) * (1 - change), (y - this.y) * (1 - change));
  }

  /** Bring a point into view if it is outside. */
  reveal({ x, y }) {
    const outside = (at, size) => Math.min(Math.max(at, 20), size - 20) - at;
    const { clientWidth: width, clientHeight: height } = this.frame;
    this.pan(outside(this.x + x * this.scale, width), outside(this.y + y * this.scale, height));
  }

  fit(points) {
    const [[left, right], [top, bottom]] = ["x", "y"].map((axis) =>
      [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))),
    );
    const { clientWidth: width, clientHeight: height } = this.frame;
    const scales = [width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN)];
    this.scale = Math.max(Math.min(...scales, 1.15), FARTHEST);
    this.x = (width - (left + right) * this.scale) / 2;
    this.y = (height - (top + bottom) * this.scale) / 2;
    this.pan(0, 0);
  }
}
