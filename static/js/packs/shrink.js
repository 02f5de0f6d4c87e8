// Makes a photo small before it is sent, as the server would afterwards.

const KEPT_SIDE = 1200;
const QUALITY = 0.9;

/**
 * The photo, upright and no larger than the server keeps it. It is null if
 * this browser cannot read it, as only Safari reads HEIC.
 * @param {Blob} file
 */
export async function readPhoto(file) {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  const scale = Math.min(1, KEPT_SIDE / Math.max(photo.width, photo.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(photo.width * scale));
  canvas.height = Math.max(1, Math.round(photo.height * scale));
  onPaper(canvas).drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  return canvas;
}

/**
 * The photo as a JPEG under its file's name, or the file if it was not read.
 * @param {File} file @param {HTMLCanvasElement | null} photo
 * @returns {Promise<File>}
 */
export async function shrunk(file, photo) {
  const type = "image/jpeg";
  const jpeg =
    photo && (await new Promise((done) => photo.toBlob(done, type, QUALITY)));
  return jpeg ? new File([jpeg], file.name, { type }) : file;
}

/**
 * Paints a canvas white, and returns its pen.
 * @param {HTMLCanvasElement} canvas
 */
export function onPaper(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d")
  );
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  return pen;
}
