/** The two canvases on the page: one of cells, which seldom changes, and one of all that lies over them. */
import { Camera } from "./camera.js";
import { CellPicture } from "./cells.js";
import { clamp, element } from "./dom.js";
import { drawOverlay } from "./overlay.js";
import type { Scene } from "./scene.js";

function cleared(canvas: HTMLCanvasElement, camera: Camera, density: number): CanvasRenderingContext2D {
  const width = Math.round(camera.width * density), height = Math.round(camera.height * density);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d")!;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, camera.width + 1, camera.height + 1);
  return context;
}

export class Stage {
  private readonly cells = new CellPicture();
  private view = "";

  constructor(private readonly camera: Camera) {}

  draw(scene: Scene): void {
    const { camera, cells } = this, density = devicePixelRatio;
    const view = [
      camera.scale,
      camera.left,
      camera.top,
      camera.width,
      camera.height,
      density,
      camera.tiling.hexagons,
    ].join();
    if (cells.update(scene) || view !== this.view) {
      cells.draw(cleared(element("cells"), camera, density), camera);
    }
    this.view = view;
    drawOverlay(cleared(element("overlay"), camera, density), camera, scene, cells.pixels);
  }

  /** The whole board, with a whole number of pixels to a cell. */
  png(scene: Scene): Promise<Blob> {
    const camera = new Camera(scene.board, this.camera.tiling), [across, down] = camera.extent;
    const side = clamp(Math.floor(2400 / Math.max(across, down)), 1, 40);
    Object.assign(camera, { width: Math.ceil(across * side), height: Math.ceil(down * side) }).fit(
      scene.board,
      0,
    );
    const [below, above] = [0, 1].map(() => cleared(document.createElement("canvas"), camera, 1));
    this.cells.draw(below, camera);
    drawOverlay(above, camera, { ...scene, cursor: undefined }, this.cells.pixels);
    below.drawImage(above.canvas, 0, 0);
    return new Promise((resolve, reject) =>
      below.canvas.toBlob((blob) => blob ? resolve(blob) : reject(new Error("out of memory")))
    );
  }
}
