// The board: the scene at half size, with its tokens and areas as plain circles.

import { state, strict, userId } from "./client.js";

const SCALE = 0.5;
const ORIGIN = { x: 60, y: 420 };
const view = document.getElementById("board");
const pieces = document.getElementById("pieces");

export const board = {
  app: strict("canvas.app", { view }),
  clientCoordinatesFromCanvas: ({ x, y }) => ({ x: ORIGIN.x + x * SCALE, y: ORIGIN.y + y * SCALE }),
  canvasCoordinatesFromClient: ({ x, y }) => ({
    x: (x - ORIGIN.x) / SCALE,
    y: (y - ORIGIN.y) / SCALE,
  }),
};

function circles() {
  const { tokens, areas, grid, users } = state.world;
  const found = [];
  for (const area of Object.values(areas)) {
    const { x, y, radius = (area.distance / grid.distance) * grid.size } = area.shapes?.[0] ?? area;
    const secret = area.hidden || area.visibility === 1;
    if (users[userId].isGM || !secret) found.push({ x, y, radius, colour: "#e8590c44" });
  }
  for (const { x, y, name, hidden } of Object.values(tokens)) {
    if (users[userId].isGM || !hidden)
      found.push({ x: x + 50, y: y + 50, radius: 36, colour: "#7a8699", name });
  }
  return found;
}

let drawn;

/** As elements, since a canvas is slow to draw with no graphics card. */
export function drawBoard() {
  const wanted = circles();
  if (JSON.stringify(wanted) === drawn) return;
  drawn = JSON.stringify(wanted);
  pieces.replaceChildren();
  for (const { radius, colour, name = "", ...centre } of wanted) {
    const { x, y } = board.clientCoordinatesFromCanvas(centre);
    const circle = pieces.appendChild(document.createElement("div"));
    circle.style = `left: ${x}px; top: ${y}px; width: ${2 * radius * SCALE}px; background: ${colour}`;
    circle.dataset.name = name;
  }
}
